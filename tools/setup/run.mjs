import { spawnSync } from 'node:child_process';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../../', import.meta.url));

export const fromRoot = (...parts) => path.join(ROOT, ...parts);

/** Set-up prints to standard error, so that a command's own output can be piped. */
export const TO_STDERR = ['inherit', process.stderr, process.stderr];

const NO_TELEMETRY = {
  NX_DAEMON: 'false',
  NX_NO_CLOUD: 'true',
  STORYBOOK_DISABLE_TELEMETRY: '1',
};

/** Runs a program to its end, and stops this one with its status if it fails. */
export function run(command, args, { stdio = 'inherit', env = {}, cwd = ROOT } = {}) {
  const { status, error } = spawnSync(command, args, {
    cwd,
    stdio,
    env: { ...process.env, ...NO_TELEMETRY, ...env },
    // On Windows npm and npx are batch files, which only a shell can start.
    shell: process.platform === 'win32',
  });
  if (error) console.error(`Could not run ${command}: ${error.message}`);
  if (status !== 0) process.exit(status ?? 1);
}

export function runNx(args, options) {
  run('npx', ['--no', '--', 'nx', ...args], options);
}
