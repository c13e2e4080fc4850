import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { fromRoot, run, TO_STDERR } from './run.mjs';

const STAMP = fromRoot('node_modules/.tajir-installed');

/** Installs the packages, unless those of this very lock file are in place. */
export function ensureInstalled() {
  const lockHash = createHash('sha256')
    .update(readFileSync(fromRoot('package-lock.json')))
    .digest('hex');
  if (existsSync(STAMP) && readFileSync(STAMP, 'utf8') === lockHash) return;

  // `npm ci` starts by emptying node_modules, which is a waste after someone's own `npm install`.
  const command = existsSync(fromRoot('node_modules/.package-lock.json')) ? 'install' : 'ci';
  console.error('Installing packages…');
  run('npm', [command, '--include=dev', '--engine-strict', '--loglevel=warn'], {
    stdio: TO_STDERR,
    // Its binary is not in the registry: `npm run e2e:cypress` fetches it on first use.
    env: { CYPRESS_INSTALL_BINARY: '0' },
  });
  writeFileSync(STAMP, lockHash);
}
