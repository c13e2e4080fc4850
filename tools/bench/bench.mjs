// `npm run bench`: builds the server, and runs the scenarios on a PostgreSQL of their own.
import { ensureInstalled } from '../setup/ensure-installed.mjs';
import { fromRoot, run, TO_STDERR } from '../setup/run.mjs';

/** A small production server's. Commits are synced to disk, as by default. */
const POSTGRES_SETTINGS = {
  shared_buffers: '2GB',
  effective_cache_size: '6GB',
  work_mem: '16MB',
  maintenance_work_mem: '512MB',
  max_wal_size: '4GB',
  random_page_cost: '1.1',
};

const POSTGRES_OPTIONS = Object.entries(POSTGRES_SETTINGS)
  .map(([name, value]) => `-c ${name}=${value}`)
  .join(' ');

ensureInstalled();
run(process.execPath, ['apps/api/build.mjs'], { stdio: TO_STDERR });

const scenarios = [fromRoot('tools/bench/run-scenarios.mjs'), ...process.argv.slice(2)];
if (process.env.TEST_DATABASE_URL) run(process.execPath, scenarios);
else {
  run(fromRoot('tools/with-postgres.sh'), [process.execPath, ...scenarios], {
    env: { POSTGRES_OPTIONS },
  });
}
