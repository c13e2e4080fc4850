import type { Withdrawal } from '@tajir/contracts';
import { sql } from 'kysely';
import type { Db } from '../../../platform/database/database';
import type { LockedImport } from '../import-lifecycle';
import type { Feed } from '../kinds/feed';
import { keyOf } from '../staging/compared-rows';
import { refreshLastTrades } from '../staging/last-trades';
import { withRollUp } from '../staging/roll-ups';
import { withdrawAccounts } from '../staging/shared-payouts';
import { PAYOUTS, TRANSACTIONS, WALLET_ENTRIES, type Store } from '../staging/stores';
import { deleteEmptyWallets } from '../staging/wallets';

type WithdrawnImport = Pick<LockedImport['row'], 'id' | 'institution_id' | 'time_zone'>;

const countOf = ({ numAffectedRows }: { numAffectedRows?: bigint }) => Number(numAffectedRows ?? 0);

/** Gives each row that other imports also delivered to the earliest of them. */
async function passRowsOn(trx: Db, { id }: WithdrawnImport, store: Store): Promise<number> {
  const table = sql.table(store.table);
  const passed = await sql`
    WITH heirs AS (
      SELECT DISTINCT ON (r.merchant_id, r.type, r.reference) r.*
      FROM ${table}
      JOIN redeliveries r
        ON r.row_table = ${store.table} AND (r.merchant_id, r.type, r.reference) = ${keyOf(store)}
      JOIN imports heir ON heir.id = r.import_id
      WHERE ${table}.import_id = ${id}
      ORDER BY r.merchant_id, r.type, r.reference, heir.status_since, heir.id
    ), passed AS (
      UPDATE ${table} SET import_id = h.import_id FROM heirs h
      WHERE (h.merchant_id, h.type, h.reference) = ${keyOf(store)}
    )
    DELETE FROM redeliveries r USING heirs h
    WHERE (r.merchant_id, r.row_table, r.type, r.reference, r.import_id)
      = (h.merchant_id, h.row_table, h.type, h.reference, h.import_id)`.execute(trx);
  return countOf(passed);
}

/** Terminals stay where they are, but a row that is gone must not keep a true one from moving them. */
async function forgetTerminalUse(trx: Db, { id, institution_id }: WithdrawnImport, store: Store) {
  await sql`
    WITH used AS (
      SELECT DISTINCT merchant_id, terminal_id FROM ${sql.table(store.table)} WHERE import_id = ${id}
    ), remaining AS (
      SELECT terminal_id, max(occurred_at) FILTER (WHERE import_id <> ${id}) AS last_used_at
      FROM (
        SELECT merchant_id, terminal_id, occurred_at, import_id FROM transactions
        UNION ALL SELECT merchant_id, terminal_id, occurred_at, import_id FROM authorizations
      ) uses
      WHERE merchant_id IN (SELECT merchant_id FROM used)
        AND terminal_id IN (SELECT terminal_id FROM used)
      GROUP BY terminal_id
    )
    UPDATE terminals SET last_used_at = remaining.last_used_at FROM remaining
    WHERE institution_id = ${institution_id} AND id = remaining.terminal_id`.execute(trx);
}

async function deleteRows(trx: Db, withdrawn: WithdrawnImport, store: Store): Promise<number> {
  const deletion = sql`DELETE FROM ${sql.table(store.table)} WHERE import_id = ${withdrawn.id}`;
  if (!store.rollUp) return countOf(await deletion.execute(trx));

  const { rows } = await withRollUp(store.rollUp, deletion, -1, withdrawn.time_zone).execute(trx);
  await sql`DELETE FROM ${sql.table(store.rollUp.table)} WHERE row_count = 0`.execute(trx);
  return rows[0]?.rows ?? 0;
}

/** Takes away the rows that only this import delivered. Its institution must be locked. */
export async function withdrawRows(
  trx: Db,
  withdrawn: WithdrawnImport,
  { stores }: Feed,
): Promise<Withdrawal> {
  const ownRedeliveries = sql`DELETE FROM redeliveries WHERE import_id = ${withdrawn.id}`;
  const result = { removedRows: 0, keptRows: countOf(await ownRedeliveries.execute(trx)) };

  for (const store of stores) {
    result.keptRows += await passRowsOn(trx, withdrawn, store);
    if ('terminal_id' in store.computed) await forgetTerminalUse(trx, withdrawn, store);
    result.removedRows += await deleteRows(trx, withdrawn, store);
  }
  if (stores.includes(TRANSACTIONS)) await refreshLastTrades(trx, withdrawn.institution_id);
  if (stores.includes(PAYOUTS)) await withdrawAccounts(trx, withdrawn.id);
  if (stores.includes(WALLET_ENTRIES)) await deleteEmptyWallets(trx, withdrawn.institution_id);
  return result;
}
