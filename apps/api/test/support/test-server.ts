import { afterAll, beforeAll, inject } from 'vitest';
import { openTajir } from '../../src/all-modules';
import { startServer } from '../../src/start-server';
import { apiClient } from './api-client';
import { signInAt } from './sign-in';
import { testConfig } from './test-config';
import { createDatabase, dropDatabase } from './test-databases';

async function startTestServer(settings) {
  const database = await createDatabase(inject('template'));
  const logLines: string[] = [];
  let clockAheadMs = 0;

  const config = testConfig({ LOG_LEVEL: 'info', ...database, ...settings });
  const services = await openTajir(config, {
    now: () => new Date(Date.now() + clockAheadMs),
    logDestination: {
      write(line) {
        logLines.push(line);
        if (line.includes('"level":"error"')) process.stderr.write(line);
      },
    },
  });
  const { urls, close } = await startServer(services);

  return {
    url: urls.merchant,
    urls,
    services,
    db: services.db,
    logLines,
    nobody: apiClient(urls.merchant),
    signIn: (email, fields?) => signInAt(urls.merchant, email, fields),
    advanceClock({ minutes = 0, seconds = 0 }) {
      clockAheadMs += (minutes * 60 + seconds) * 1000;
    },
    async stop() {
      await close();
      await services.close();
      await dropDatabase(database);
    },
  };
}

/** A running server for this file's tests, on a database of its own that holds the demo accounts. */
export function useTestServer(settings = {}) {
  const server = {} as Awaited<ReturnType<typeof startTestServer>>;
  beforeAll(async () => {
    Object.assign(server, await startTestServer(settings));
  });
  afterAll(() => server.stop?.());
  return server;
}
