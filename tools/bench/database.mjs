import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import pg from 'pg';

/** One database of the PostgreSQL server in `TEST_DATABASE_URL`, which need not exist yet. */
export function database(name) {
  const url = new URL(name, process.env.TEST_DATABASE_URL).href;

  async function connected(use) {
    const client = new pg.Client(url);
    await client.connect();
    try {
      return await use(client);
    } finally {
      await client.end();
    }
  }

  return {
    name,
    url,
    connected,
    query: (text, values) => connected(async (client) => (await client.query(text, values)).rows),

    /** Runs one command of `psql`, such as `\copy`, and gives what it printed. */
    async psql(command) {
      const args = ['--no-psqlrc', '--set=ON_ERROR_STOP=1', `--command=${command}`, url];
      return (await promisify(execFile)('psql', args)).stdout;
    },

    drop: () => maintenance().query(`DROP DATABASE IF EXISTS ${name} WITH (FORCE)`),
  };
}

export const maintenance = () => database(new URL(process.env.TEST_DATABASE_URL).pathname.slice(1));
