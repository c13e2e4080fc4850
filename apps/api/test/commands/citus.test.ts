import { describe, expect, it, onTestFinished } from 'vitest';
import { openTajir } from '../../src/all-modules';
import { seedAccounts } from '../../src/demo/seed-accounts';
import { checkCitusVersion } from '../../src/platform/database/distribute';
import { databaseForTest, runTajir } from '../support/run-tajir';
import { importRows } from '../support/seed';
import { testConfig } from '../support/test-config';
import { CITUS_URL, POSTGRES_URL, queryAt } from '../support/test-databases';

const DISTRIBUTE = ['migrate', '--citus'];
const NOTHING_TO_DO = { status: 0, stdout: 'The database is up to date.\n' };

it('refuses to distribute the embedded database', async () => {
  expect(await runTajir(DISTRIBUTE)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('The embedded database cannot be distributed'),
  });
});

it.runIf(POSTGRES_URL)('says that a database lacks the Citus extension', async () => {
  const database = await databaseForTest();
  await queryAt(database.DATABASE_URL, 'DROP EXTENSION IF EXISTS citus');

  expect(await runTajir(DISTRIBUTE, database)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('Run CREATE EXTENSION citus'),
  });
});

/** Adds the demo's accounts if they are missing, and two sales for each of these merchants. */
async function importInto(database, merchantCodes) {
  const services = await openTajir(testConfig(database));
  onTestFinished(() => services.close());
  await seedAccounts(services);
  for (const code of merchantCodes) await importRows({ services, db: services.db }, code, [{}, {}]);
}

describe.runIf(CITUS_URL)('on Citus', () => {
  it('distributes an empty database, once', async () => {
    const database = await databaseForTest();

    const { stdout } = await runTajir(DISTRIBUTE, database);

    expect(stdout).toContain('Copied merchants to every node');
    expect(stdout).toContain('Distributed transactions by merchant');
    expect(await runTajir(DISTRIBUTE, database)).toMatchObject(NOTHING_TO_DO);
    expect(await runTajir(['migrate'], database)).toMatchObject(NOTHING_TO_DO);
    await importInto(database, ['A']);
    expect(await queryAt(database.DATABASE_URL, 'SELECT id FROM transactions')).toHaveLength(2);
  }, 300_000);

  it("keeps a filled database's rows, keys and IDs, and goes on importing", async () => {
    const database = await databaseForTest();
    const ask = (query) => queryAt(database.DATABASE_URL, query);
    const readBooks = async () => ({
      rows: await ask('SELECT * FROM transactions ORDER BY id'),
      totals: await ask('SELECT * FROM daily_totals ORDER BY merchant_id'),
      keys: await ask(`SELECT conname FROM pg_constraint JOIN pg_class ON pg_class.oid = conrelid
        WHERE contype = 'f' AND relname !~ '_[0-9]+$' AND connamespace = 'public'::regnamespace
        ORDER BY conname`),
    });
    await importInto(database, ['A', 'B', 'C', 'D', 'E', 'F']);
    const before = await readBooks();

    expect(await runTajir(DISTRIBUTE, database)).toMatchObject({ status: 0 });

    expect(await readBooks()).toEqual(before);
    await importInto(database, ['A', 'NEW']);
    expect(await ask('SELECT DISTINCT id FROM transactions')).toHaveLength(16);
    const filled =
      await ask(`SELECT FROM run_command_on_shards('transactions', 'SELECT count(*) FROM %s')
      WHERE result <> '0'`);
    expect(filled.length).toBeGreaterThan(1);
  }, 300_000);
});

it('refuses a Citus that loses rows, comparing versions by their numbers', () => {
  const checking = (version) => () => checkCitusVersion(`Citus ${version} on x86_64, gcc 12.2.0`);
  for (const old of ['9.5.12', '13.2.0']) expect(checking(old)).toThrow(`Citus ${old} is too old`);
  for (const later of ['13.2.2', '13.2.10', '14.0.1']) expect(checking(later)).not.toThrow();
});
