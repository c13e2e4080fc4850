import { sql } from 'kysely';
import { searchTextOf } from '../../platform/database/conditions';
import type { Db } from '../../platform/database/database';
import { anchorMerchants } from './anchor-merchants';
import type { DirectoryChanges, NamedCode } from './directory-changes';

/** Any number of records as one parameter, to select from as `given`. */
function asTable(records: NamedCode[]) {
  const searchable = records.map((record) => ({
    ...record,
    searchText: searchTextOf(record.code, record.name),
  }));
  return sql`json_to_recordset(${JSON.stringify(searchable)}::text::json) AS given (
    code text, name text, "searchText" text,
    "merchantCode" text, "outletCode" text, "lastUsedAt" timestamptz
  )`;
}

/** Carries out a plan made in the same transaction. Records that exist keep their names. */
export async function applyDirectoryChanges(
  trx: Db,
  institutionId: string,
  { merchants, outlets, terminals }: DirectoryChanges,
): Promise<void> {
  const created = await sql<{ id: string }>`
    INSERT INTO merchants (institution_id, code, name, search_text)
    SELECT ${institutionId}, code, name, "searchText" FROM ${asTable(merchants)}
    ORDER BY code RETURNING id`.execute(trx);
  await anchorMerchants(trx, created.rows);

  await sql`
    INSERT INTO outlets (institution_id, merchant_id, code, name, search_text)
    SELECT m.institution_id, m.id, given.code, given.name, given."searchText"
    FROM ${asTable(outlets)}
    JOIN merchants m ON m.institution_id = ${institutionId} AND m.code = given."merchantCode"
    ORDER BY given.code`.execute(trx);

  await sql`
    INSERT INTO terminals
      (institution_id, merchant_id, outlet_id, code, name, search_text, last_used_at)
    SELECT m.institution_id, m.id, o.id, given.code, given.name, given."searchText",
      given."lastUsedAt"
    FROM ${asTable(terminals)}
    JOIN merchants m ON m.institution_id = ${institutionId} AND m.code = given."merchantCode"
    LEFT JOIN outlets o ON o.merchant_id = m.id AND o.code = given."outletCode"
    ORDER BY given.code
    ON CONFLICT (institution_id, code) DO UPDATE SET
      merchant_id = excluded.merchant_id,
      outlet_id = excluded.outlet_id,
      last_used_at = excluded.last_used_at`.execute(trx);
}
