import type { Db } from '../../platform/database/database';
import { isUuid } from '../../platform/database/ids';
import type { Caller } from '../../platform/http/caller';
import { notFound } from '../../platform/refusal';
import type { Services } from '../../platform/services';
import { isVisibleTo } from '../merchants';
import { inBooks, type CallersBooks } from '../payments';

// Customers, products and orders each belong to an outlet, and are seen by those who see it.

type RecordTable = 'customers' | 'products' | 'orders';

export interface Acting {
  services: Services;
  caller: Caller;
}

/** Whose a record is, if the caller may see it. A deleted one is found too. */
export async function findRecord(db: Db, caller: Caller, table: RecordTable, id: string) {
  if (!isUuid(id)) return undefined;
  return db
    .selectFrom(table)
    .select(['id', 'merchant_id as merchantId'])
    .where('id', '=', id)
    .where(isVisibleTo(db, caller, table))
    .executeTakeFirst();
}

export async function merchantOfRecord(db: Db, caller: Caller, table: RecordTable, id: string) {
  const record = await findRecord(db, caller, table, id);
  if (!record) throw notFound();
  return record.merchantId;
}

/** Opens the books that a record is in. Read the record inside: until then it can change. */
export async function inBooksOf<Result>(
  { services, caller }: Acting,
  table: RecordTable,
  id: string,
  work: (books: CallersBooks) => Promise<Result>,
): Promise<Result> {
  const merchantId = await merchantOfRecord(services.db, caller, table, id);
  return inBooks(services, { merchantId, caller }, work);
}

export const PLACE_COLUMNS = [
  'merchants.code as merchant_code',
  'outlets.code as outlet_code',
  'outlets.name as outlet_name',
] as const;

/** The columns that say where a record belongs and who made it. */
export const newRecord = ({ merchant, now, actorName }: CallersBooks, outletId: string) => ({
  merchant_id: merchant.id,
  outlet_id: outletId,
  created_at: now,
  created_by: actorName,
  updated_by: actorName,
});

interface OutletRecordRow {
  id: string;
  merchant_code: string;
  outlet_code: string;
  outlet_name: string;
  created_at: Date;
  created_by: string;
  updated_by: string;
  deleted_at: Date | null;
}

export const toOutletRecord = (row: OutletRecordRow) => ({
  id: row.id,
  merchantId: row.merchant_code,
  outletId: row.outlet_code,
  outletName: row.outlet_name,
  deleted: row.deleted_at !== null,
  createdAt: row.created_at.toISOString(),
  createdBy: row.created_by,
  updatedBy: row.updated_by,
});
