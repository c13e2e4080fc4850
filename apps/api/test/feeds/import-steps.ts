import { importEndpoints, transactionEndpoints } from '@tajir/contracts';
import { sql } from 'kysely';
import { Readable } from 'node:stream';
import { expect, vi } from 'vitest';
import { importFeed } from '../../src/modules/feeds';
import { findInstitution } from '../../src/modules/identity';

/** Imports a file as the command does. It comes back COMMITTED or FAILED. */
export async function importText(server, text: string) {
  const institution = await findInstitution(server.db, 'DEMO');
  const open = () => Readable.from([text]);
  return importFeed(server.services, { institution, fileName: 'feed.csv', open });
}

/** The import, once the server has finished its present step. */
export function settled(client, id) {
  return vi.waitUntil(
    async () => {
      const found = await client.ok(importEndpoints.getImport, { params: { id } });
      return !['READING', 'COMMITTING'].includes(found.status) && found;
    },
    { timeout: 50_000, interval: 50 },
  );
}

export async function preview(client, content, fields = {}, name = 'feed.csv') {
  const input = { file: { name, content }, body: fields };
  return settled(client, (await client.ok(importEndpoints.uploadImport, input)).id);
}

export async function commit(client, { id }) {
  await client.ok(importEndpoints.commitImport, { params: { id } });
  return settled(client, id);
}

export function transactionsOf(client, merchantId) {
  const body = { merchantId, sort: 'transactionDate', limit: 500 };
  return client.ok(transactionEndpoints.listMerchantTransactions, { body });
}

export const rowsFrom = async (db, query: string) => (await sql.raw(query).execute(db)).rows;

/**
 * Nothing is left but the files that failed imports keep, to be read again. A staging table is
 * dropped just after its import ends, hence the wait.
 */
export async function expectNothingWaiting(db) {
  const leftovers = `SELECT import_id::text FROM upload_chunks
    WHERE import_id NOT IN (SELECT id FROM imports WHERE status = 'FAILED' AND has_upload)
    UNION SELECT tablename FROM pg_tables WHERE tablename LIKE 'staged%'`;
  await expect.poll(() => rowsFrom(db, leftovers), { timeout: 20_000 }).toEqual([]);
}

export async function reread(admin, { id }, body) {
  await admin.ok(importEndpoints.rereadImport, { params: { id }, body });
  return settled(admin, id);
}
