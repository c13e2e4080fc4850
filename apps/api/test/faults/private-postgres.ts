import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { onTestFinished } from 'vitest';
import { POSTGRES_URL } from '../support/test-databases';

const STARTER = fileURLToPath(new URL('../../../../tools/with-postgres.sh', import.meta.url));

/** Whether Debian's server and its programs are here, besides a database for the tests. */
export const HAS_POSTGRES_PROGRAMS = Boolean(POSTGRES_URL) && existsSync('/usr/lib/postgresql');

/** A PostgreSQL server for this test alone, since the other files are using the shared one. */
export async function startPrivatePostgres() {
  const starter = spawn(STARTER, { stdio: ['pipe', 'pipe', 'inherit'] });
  const ended = once(starter, 'close');
  onTestFinished(async () => {
    starter.stdin.end();
    await ended;
  });

  const lines = createInterface(starter.stdout)[Symbol.asyncIterator]();
  async function nextLine() {
    const { done, value } = await lines.next();
    if (done) throw new Error('The private PostgreSQL has ended');
    return value;
  }
  function order(word) {
    starter.stdin.write(`${word}\n`);
    return nextLine();
  }
  return { url: await nextLine(), crash: () => order('crash'), start: () => order('start') };
}

/** Backs a database up and restores it into an empty one, as an operator would. */
export async function dumpAndRestore(fromUrl, toUrl) {
  const script =
    'set -o pipefail; pg_dump --format=custom "$0" | pg_restore --no-owner --exit-on-error --dbname="$1"';
  await promisify(execFile)('bash', ['-c', script, fromUrl, toUrl]);
}
