import { sql } from 'kysely';
import { searchTextOf } from '../../platform/database/conditions';
import type { Db } from '../../platform/database/database';
import { anchorMerchants } from './anchor-merchants';
import type { NamedCode } from './directory-changes';

/** Each belongs to those before it. */
export const RECORD_KINDS = ['merchants', 'outlets', 'terminals'] as const;
export type RecordKind = (typeof RECORD_KINDS)[number];

/** A merchant, outlet or terminal, as far as the processor's list of them describes it. */
export interface DirectoryRecord extends NamedCode {
  /** A merchant that was onboarded goes by the name in its application. */
  hasOwnName?: boolean;
  merchantCode?: string;
  outletCode?: string;
  groupCode?: string;
  chainCode?: string;
  city?: string;
  address?: string;
  model?: string;
  serialNumber?: string;
}

const STORED = {
  merchants: sql`
    r.validated_at IS NOT NULL AS "hasOwnName",
    r.group_code AS "groupCode", r.chain_code AS "chainCode"
    FROM merchants r`,
  outlets: sql`
    m.code AS "merchantCode", r.city, r.address
    FROM outlets r JOIN merchants m ON m.id = r.merchant_id`,
  terminals: sql`
    m.code AS "merchantCode", o.code AS "outletCode", r.model, r.serial_number AS "serialNumber"
    FROM terminals r JOIN merchants m ON m.id = r.merchant_id
    LEFT JOIN outlets o ON o.id = r.outlet_id`,
};

export async function storedRecords(
  db: Db,
  institutionId: string,
  kind: RecordKind,
  codes: string[],
): Promise<Map<string, DirectoryRecord>> {
  const { rows } = await sql<DirectoryRecord>`
    SELECT r.code, r.name, ${STORED[kind]}
    WHERE r.institution_id = ${institutionId} AND r.code = ANY(${codes}::text[])`.execute(db);
  return new Map(rows.map((record) => [record.code, record]));
}

/** Creates records, or makes those that exist as they are given. */
export async function saveListedRecords(
  trx: Db,
  { institutionId, listedAt }: { institutionId: string; listedAt: Date },
  kind: RecordKind,
  records: DirectoryRecord[],
): Promise<void> {
  const values = {
    merchants: { group_code: sql`g."groupCode"`, chain_code: sql`g."chainCode"` },
    outlets: { merchant_id: sql`m.id`, city: sql`g.city`, address: sql`g.address` },
    terminals: {
      merchant_id: sql`m.id`,
      outlet_id: sql`o.id`,
      model: sql`g.model`,
      serial_number: sql`g."serialNumber"`,
      listed_at: sql`${listedAt}::timestamptz`,
    },
  }[kind];
  const columns = ['name', 'search_text', ...Object.keys(values)];
  const given = records.map((each) => ({ ...each, search: searchTextOf(each.code, each.name) }));

  const saved = await sql<{ id: string }>`
    INSERT INTO ${sql.table(kind)} (institution_id, code, ${sql.raw(columns.join(', '))})
    SELECT ${institutionId}, g.code, g.name, g.search, ${sql.join(Object.values(values))}
    FROM json_to_recordset(${JSON.stringify(given)}::text::json) AS g (
      code text, name text, search text, "merchantCode" text, "outletCode" text, "groupCode" text,
      "chainCode" text, city text, address text, model text, "serialNumber" text
    )
    LEFT JOIN merchants m ON m.institution_id = ${institutionId} AND m.code = g."merchantCode"
    LEFT JOIN outlets o ON o.merchant_id = m.id AND o.code = g."outletCode"
    ORDER BY g.code
    ON CONFLICT (institution_id, code) DO UPDATE SET
      ${sql.raw(columns.map((column) => `${column} = excluded.${column}`).join(', '))}
    RETURNING id`.execute(trx);
  if (kind === 'merchants') await anchorMerchants(trx, saved.rows);
}
