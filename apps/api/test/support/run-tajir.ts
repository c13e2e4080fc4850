import { spawn } from 'node:child_process';
import { once } from 'node:events';
import path from 'node:path';
import { onTestFinished } from 'vitest';
import { DIST_DIR, TEST_SETTINGS } from './test-config';
import { createDatabase, dropDatabase, type DatabaseSettings } from './test-databases';

/** The settings of a database that lasts for this test: empty, or a copy of `inject('template')`. */
export async function databaseForTest(template?: DatabaseSettings) {
  const database = await createDatabase(template);
  onTestFinished(() => dropDatabase(database));
  return database;
}

/** Starts the built `tajir` command with these settings and no others. */
export function startTajir(args: string[], settings = {}) {
  const child = spawn(process.execPath, [path.join(DIST_DIR, 'api/tajir.mjs'), ...args], {
    env: { TZ: process.env.TZ, ...TEST_SETTINGS, ...settings },
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  const output = { stdout: '', stderr: '' };
  child.stdout.setEncoding('utf8').on('data', (text) => (output.stdout += text));
  child.stderr.setEncoding('utf8').on('data', (text) => (output.stderr += text));
  const finished = once(child, 'close').then(([status]) => ({ status, ...output }));

  function stop(signal: NodeJS.Signals = 'SIGTERM') {
    child.kill(signal);
    return finished;
  }
  onTestFinished(async () => void (await stop('SIGKILL')));

  /** The merchant portal's address, once the command has printed it. */
  function listening() {
    return new Promise<string>((resolve, reject) => {
      child.stdout.on('data', () => {
        const url = /(?:"merchant":"|Merchant portal +)(http:[^"\s]+)["\s]/.exec(
          output.stdout,
        )?.[1];
        if (url) resolve(url);
      });
      void finished.then(() => reject(new Error(`tajir ended early: ${output.stderr}`)));
    });
  }

  return { finished, listening, stop, output };
}

/** Runs it to its end: `{status, stdout, stderr}`. */
export const runTajir = (args: string[], settings = {}) => startTajir(args, settings).finished;
