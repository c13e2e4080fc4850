import { sql } from 'kysely';
import { buffer } from 'node:stream/consumers';
import { afterAll, beforeAll, describe, expect, inject, it, vi } from 'vitest';
import { CopyReader } from '../../src/platform/database/copy-text';
import { recordAudit } from '../../src/modules/audit';
import { migrateToLatest } from '../../src/platform/database/migrate';
import { openServices } from '../../src/platform/services';
import { testConfig } from '../support/test-config';
import { createDatabase, dropDatabase } from '../support/test-databases';

const attempts = [];

const job = {
  name: 'note-attempts',
  retryLimit: 1,
  retryDelaySeconds: 0,
  timeoutSeconds: 60,
  async run(_services, { label, fails }, { isLast }) {
    attempts.push({ label, isLast });
    if (fails) throw new Error('Declined card 5123450000000008');
  },
};

const logLines = [];
let database;
let services;

beforeAll(async () => {
  database = await createDatabase(inject('template'));
  const logDestination = { write: (line) => logLines.push(line) };
  services = await openServices(testConfig(database), [job], { logDestination });
  await services.jobs.work(services);
});

afterAll(async () => {
  await services.close();
  await dropDatabase(database);
});

describe('a job', () => {
  const attemptsAt = (label) => attempts.filter((attempt) => attempt.label === label);
  const untilAttempted = (label, times) =>
    vi.waitFor(() => expect(attemptsAt(label)).toHaveLength(times), { timeout: 30_000 });

  it('runs if its transaction commits, and not if that rolls back', async () => {
    const rolledBack = services.db.transaction().execute(async (trx) => {
      await services.jobs.enqueue(trx, job, { label: 'rolled back' });
      throw new Error('Changed my mind');
    });
    await expect(rolledBack).rejects.toThrow('Changed my mind');
    await services.db
      .transaction()
      .execute((trx) => services.jobs.enqueue(trx, job, { label: 'committed' }));

    await untilAttempted('committed', 1);
    expect(attemptsAt('rolled back')).toEqual([]);
  });

  it('is tried again, knows its last try, and logs no card number', async () => {
    await services.jobs.enqueue(services.db, job, { label: 'failing', fails: true });

    await untilAttempted('failing', 2);
    expect(attemptsAt('failing').map(({ isLast }) => isLast)).toEqual([false, true]);
    expect(logLines.join('')).toContain('512345******0008');
    expect(logLines.join('')).not.toContain('5123450000000008');
  });
});

it.each(["UPDATE audit_log SET action = 'x.y'", 'DELETE FROM audit_log', 'TRUNCATE audit_log'])(
  'refuses to change the audit log by %s',
  async (statement) => {
    await recordAudit(services.db, { action: 'institution.created', institutionId: null });

    await expect(sql.raw(statement).execute(services.db)).rejects.toThrow('append-only');
  },
);

it('refuses a schema that a newer version has upgraded', async () => {
  const later = { name: '9999-later', timestamp: new Date().toISOString() };
  await services.db.insertInto('kysely_migration').values(later).execute();

  await expect(migrateToLatest(services.db)).rejects.toThrow(
    'A newer version of Tajir has upgraded this database (migration 9999-later).',
  );
});

it('tells a user who does not own the database so', async () => {
  const migrating = services.db.connection().execute(async (db) => {
    await sql`SET ROLE pg_monitor`.execute(db);
    await migrateToLatest(db).finally(() => sql`RESET ROLE`.execute(db));
  });

  await expect(migrating).rejects.toThrow('The user in DATABASE_URL must own the database');
});

it('reads large integers and days as text', async () => {
  const query = sql`SELECT 9007199254740993::bigint AS amount, '2025-03-01'::date AS day`;

  expect((await query.execute(services.db)).rows).toEqual([
    { amount: '9007199254740993', day: '2025-03-01' },
  ]);
});

it('keeps a snapshot steady, and the database free, while it is read', async () => {
  await sql`CREATE TABLE numbers AS SELECT generate_series(1, 5000) AS n`.execute(services.db);
  const snapshot = await services.database.openSnapshot();

  let count = 0;
  for await (const rows of snapshot.inBatches(snapshot.db.selectFrom('numbers').select('n'))) {
    count += rows.length;
    await services.db.deleteFrom('numbers').execute();
  }
  await snapshot.close();

  expect(count).toBe(5000);
});

it('gives COPY its values as values, whatever they hold', async () => {
  const texts = ["'); SELECT 1; --", "\\'", '\\', '"{a,b}"', 'NULL', '$1', '$&', 'a\tb\r\nب', ''];
  const snapshot = await services.database.openSnapshot();
  const values = [
    ...texts.map((text) => sql`${text}::text`),
    ...texts.map((_, index) => sql`(${texts}::text[])[${index + 1}]`),
    sql`${null}::text`,
    sql`5 -${-2}`,
    sql`date_part('epoch', ${new Date(1500)}::timestamptz)`,
  ];

  const query = snapshot.db.selectNoFrom(values.map((value, index) => value.as(`v${index}`)));
  const reader = new CopyReader(await buffer(snapshot.copyOut(query)));
  await snapshot.close();

  expect(values.map(() => reader.read())).toEqual([...texts, ...texts, null, '7', '1.5']);
});

it('frees the connection of a COPY that is abandoned or that fails', async () => {
  const numbers = sql`generate_series(1, 50000)`.as('n');
  // Each more often than there are connections for snapshots.
  for (let round = 0; round < 6; round++) {
    const abandoned = await services.database.openSnapshot();
    const blocks = abandoned.copyOut(abandoned.db.selectFrom(numbers).select('n'));
    expect((await blocks.next()).value.toString()).toMatch(/^1\n2\n/);
    await blocks.return();
    await abandoned.close();

    const failing = await services.database.openSnapshot();
    const query = failing.db.selectFrom(numbers).select(sql`n / (n - 40000)`.as('quotient'));
    await expect(buffer(failing.copyOut(query))).rejects.toThrow('division by zero');
    await failing.close();
  }
});
