import { fileURLToPath } from 'node:url';
import { openTajir } from '../all-modules';
import { loadConfig, type Config, type Mode } from '../platform/config';
import type { Services } from '../platform/services';

export function configFor(mode: Mode): Config {
  // Once built, this code is in dist/api.
  const config = loadConfig(mode, process.env, fileURLToPath(new URL('..', import.meta.url)));
  // A shell or a scheduler that lacks its settings must not seem to have reached the bank's data.
  if (mode === 'command' && !config.databaseUrl && !process.env.DATA_DIR) {
    process.stderr.write(`DATABASE_URL is not set: using the demo's data in ${config.dataDir}\n`);
  }
  return config;
}

/** Opens the database for as long as `work` takes. */
export async function withServices<Result>(
  config: Config,
  work: (services: Services) => Promise<Result>,
): Promise<Result> {
  const services = await openTajir(config);
  try {
    return await work(services);
  } finally {
    await services.close();
  }
}

export function print(line = ''): void {
  process.stdout.write(`${line}\n`);
}
