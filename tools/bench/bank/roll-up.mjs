import { build } from 'esbuild';
import { Kysely, PostgresDialect, sql } from 'kysely';
import { pathToFileURL } from 'node:url';
import pg from 'pg';
import { fromRoot } from '../../setup/run.mjs';
import { TIME_ZONE } from './facts.mjs';

async function importServersRollUps() {
  const outfile = fromRoot('dist/bench/roll-ups.mjs');
  await build({
    entryPoints: [fromRoot('apps/api/src/modules/feeds/staging/roll-ups.ts')],
    outfile,
    bundle: true,
    format: 'esm',
    external: ['kysely'],
  });
  return import(pathToFileURL(outfile));
}

/** Sums the generated rows with the SQL that an import uses. */
export async function rollUp(bank) {
  const { addToRollUp, AUTHORIZATION_TOTALS, DAILY_TOTALS } = await importServersRollUps();
  const pool = new pg.Pool({ connectionString: bank.url, options: '-c work_mem=256MB' });
  const db = new Kysely({ dialect: new PostgresDialect({ pool }) });

  await Promise.all([
    addToRollUp(DAILY_TOTALS, sql.table('transactions'), 1, TIME_ZONE).execute(db),
    addToRollUp(AUTHORIZATION_TOTALS, sql.table('authorizations'), 1, TIME_ZONE).execute(db),
  ]).finally(() => db.destroy());
}
