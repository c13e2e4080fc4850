import { importEndpoints } from '@tajir/contracts';
import { randomUUID } from 'node:crypto';
import { beforeEach, expect, it } from 'vitest';
import { commitImport } from '../../src/modules/feeds/commit-import';
import { createImport, withImport } from '../../src/modules/feeds/import-lifecycle';
import { readImport } from '../../src/modules/feeds/read-import';
import { createStagingTable } from '../../src/modules/feeds/staging/staging-table';
import { tidyImportsJob } from '../../src/modules/feeds/tidy-imports-job';
import { storeUpload } from '../../src/modules/feeds/uploads';
import { findInstitution } from '../../src/modules/identity';
import { useTestServer } from '../support/test-server';
import { csvFor, placesOf } from './feed-files';
import {
  commit,
  expectNothingWaiting,
  preview,
  rowsFrom,
  settled,
  transactionsOf,
} from './import-steps';

const server = useTestServer();
const INTERRUPTED = [[null, null, 'interrupted']];
const LAST = { isLast: true };

let admin;

async function signIn() {
  admin = await server.signIn('admin@bank.example');
}
beforeEach(signIn);

const statusOf = async (id) =>
  (await admin.ok(importEndpoints.getImport, { params: { id } })).status;

async function tidyAfter(minutes) {
  server.advanceClock({ minutes });
  await tidyImportsJob.run(server.services, {}, LAST);
  await signIn();
}

/** An import as a server leaves it that dies before it reads: READING, with no job queued. */
async function abandonedImport(file?: string) {
  const id = randomUUID();
  await createImport(server.db, server.services.now(), {
    id,
    institutionId: (await findInstitution(server.db, 'DEMO')).id,
    fileName: 'feed.csv',
    profile: 'native',
    uploadBytes: file && (await storeUpload(server.services, id, [Buffer.from(file)])),
  });
  return id;
}

const startCommit = (id) =>
  withImport(server.services, { id, status: 'READY' }, (locked) => locked.moveTo('COMMITTING'));

it('stores each row once when both jobs run twice at once, and again afterwards', async () => {
  const id = await abandonedImport(csvFor('TWICE', [{}, {}, {}]));
  const twice = (step) => Promise.all([1, 2].map(() => step(server.services, id, LAST)));

  await twice(readImport);
  await startCommit(id);
  await twice(commitImport);
  await twice(readImport);
  await twice(commitImport);

  expect(await settled(admin, id)).toMatchObject({
    status: 'COMMITTED',
    inserted: 3,
    duplicates: 0,
  });
  expect((await transactionsOf(admin, 'TWICE')).totals[0].rows).toBe(3);
  await expectNothingWaiting(server.db);
});

it('takes up a reading and a commit whose server died', async () => {
  const id = await abandonedImport(csvFor('RESUMED', [{}]));
  await tidyAfter(6);
  expect((await settled(admin, id)).status).toBe('READY');

  await startCommit(id);
  await tidyAfter(6);
  expect(await settled(admin, id)).toMatchObject({ status: 'COMMITTED', inserted: 1 });
});

it('fails the reading of a command that died, but not of one that may be at work', async () => {
  const id = await abandonedImport();
  await tidyAfter(1);
  expect(await statusOf(id)).toBe('READING');
  await tidyAfter(5);
  expect(placesOf(await settled(admin, id))).toEqual(INTERRUPTED);
});

it('fails a reading whose last attempt throws', async () => {
  const id = await abandonedImport();
  const source = () => {
    throw new Error('disk failure');
  };
  await expect(readImport(server.services, id, { source, isLast: false })).rejects.toThrow('disk');
  expect(await statusOf(id)).toBe('READING');
  await expect(readImport(server.services, id, { source, isLast: true })).rejects.toThrow('disk');
  expect(placesOf(await settled(admin, id))).toEqual(INTERRUPTED);
  await expectNothingWaiting(server.db);
});

it('undoes a commit that breaks down at its last step', async () => {
  const rows = [{}, { 'Transaction Type': 'Payout', 'Batch Number': 'refused' }];
  const { id } = await preview(admin, csvFor('HALF', rows));
  await rowsFrom(server.db, `ALTER TABLE payouts ADD CHECK (batch_number <> 'refused')`);
  await startCommit(id);

  await expect(commitImport(server.services, id, LAST)).rejects.toThrow('check constraint');
  expect(placesOf(await settled(admin, id))).toEqual(INTERRUPTED);
  expect(await rowsFrom(server.db, `SELECT FROM transactions WHERE import_id = '${id}'`)).toEqual(
    [],
  );
  expect(await rowsFrom(server.db, `SELECT FROM merchants WHERE code = 'HALF'`)).toEqual([]);
});

async function previewWithoutRows(merchant, lostRows) {
  const ready = await preview(admin, csvFor(merchant, [{}, {}]));
  const query = `SELECT staging_table FROM imports WHERE id = '${ready.id}'`;
  const [{ staging_table }] = await rowsFrom(server.db, query);
  await rowsFrom(server.db, `DELETE FROM ${staging_table} WHERE ${lostRows}`);
  return ready;
}

it('does not commit a preview that has lost some of its rows', async () => {
  const ready = await previewWithoutRows('CRASH', 'file_row = 2');

  expect(placesOf(await commit(admin, ready))).toEqual(INTERRUPTED);
});

it('asks again if an emptied preview is not what its file now reads as', async () => {
  const ready = await previewWithoutRows('CHANGED', 'TRUE');
  const otherTotals = `jsonb_set(contents, '{totals}', '[]')`;
  await rowsFrom(
    server.db,
    `UPDATE imports SET contents = ${otherTotals} WHERE id = '${ready.id}'`,
  );
  await startCommit(ready.id);
  await commitImport(server.services, ready.id, LAST);

  expect(await settled(admin, ready.id)).toMatchObject({ status: 'READY', totals: ready.totals });
  expect((await commit(admin, ready)).inserted).toBe(2);
});

it('expires a preview after a day, and sweeps up what no import owns', async () => {
  const [kept, abandoned] = await Promise.all(
    ['KEPT', 'ABANDONED'].map((merchant) => preview(admin, csvFor(merchant, [{}]))),
  );
  await storeUpload(server.services, randomUUID(), [Buffer.from('cut off')]);
  await createStagingTable(server.db);

  await tidyAfter(23 * 60);
  expect((await commit(admin, kept)).inserted).toBe(1);
  await tidyAfter(61);
  expect(await settled(admin, abandoned.id)).toMatchObject({
    status: 'DISCARDED',
    decidedBy: null,
  });
  await expectNothingWaiting(server.db);
});
