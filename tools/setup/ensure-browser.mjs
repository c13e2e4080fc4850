import { existsSync } from 'node:fs';
import path from 'node:path';
import { run } from './run.mjs';

/** The headless shell comes first, since it runs the tests in far less time. */
const NAMES = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome',
];

function findOnPath(names) {
  const folders = (process.env.PATH ?? '').split(path.delimiter);
  return names.flatMap((name) => folders.map((folder) => path.join(folder, name))).find(existsSync);
}

/** The path of a Chromium or Chrome, installed if need be; or nothing, for Playwright's own. */
export function ensureBrowser() {
  const found = process.env.CHROMIUM_PATH || findOnPath(NAMES);
  if (found) return found;

  console.error('Installing a browser for the tests…');
  if (process.getuid?.() === 0 && findOnPath(['apt-get'])) {
    const env = { DEBIAN_FRONTEND: 'noninteractive' };
    run('apt-get', ['update', '-qq']);
    run('apt-get', ['install', '-y', '-qq', '--no-install-recommends', 'chromium-headless-shell'], {
      env,
    });
    return findOnPath(NAMES);
  }
  run('npx', ['--no', '--', 'playwright', 'install', 'chromium']);
  return undefined;
}
