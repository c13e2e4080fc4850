import { sql, type Insertable } from 'kysely';
import { randomUUID } from 'node:crypto';
import { inChunks } from '../../platform/database/in-chunks';
import type { Tables } from '../../platform/database/tables';
import { recordAudits } from '../audit';
import { isVisibleTo } from '../merchants';
import type { CallersBooks } from '../payments';
import { newRecord } from './outlet-records';

const SUBJECTS = { products: 'product', customers: 'customer' } as const;
type Table = keyof typeof SUBJECTS;

/** A checked row of a file. With an `id`, it changes that record. */
export interface ImportedRecord {
  id?: string;
  /** Internal ID. */
  outletId: string;
  /** By their wire names, for the audit log. `before` has only those that change. */
  values: Record<string, unknown>;
  before?: Record<string, unknown>;
  /** What the audit log calls it. */
  name: string;
}

type Columns<Name extends Table> = Omit<
  Insertable<Tables[Name]>,
  keyof ReturnType<typeof newRecord>
>;

/** The records that a file's rows may match. */
export const isLiveIn = ({ trx, caller, merchant }: CallersBooks, table: Table) =>
  sql<boolean>`merchant_id = ${merchant.id} AND deleted_at IS NULL
    AND ${isVisibleTo(trx, caller, table)}`;

function auditDetails({ values, before }: ImportedRecord) {
  if (!before) return {};
  const after = Object.fromEntries(Object.keys(before).map((key) => [key, values[key] ?? null]));
  return { before, after };
}

/** Adds and changes thousands of records with a few statements, each with its audit entry. */
export async function storeMany<Name extends Table>(
  books: CallersBooks,
  name: Name,
  records: (ImportedRecord & { columns: Columns<Name> })[],
  importId: string,
): Promise<void> {
  const { trx, caller, institution, merchant } = books;
  const identified = records.map((record) => ({ ...record, id: record.id ?? randomUUID() }));
  const changing = [...Object.keys(records[0]?.columns ?? {}), 'updated_by'];
  const update = Object.fromEntries(changing.map((key) => [key, sql.ref(`excluded.${key}`)]));

  await inChunks(identified, (chunk) => {
    const rows = chunk.map(({ id, outletId, columns }) => ({
      ...newRecord(books, outletId),
      ...(columns as Columns<Table>),
      id,
    }));
    return trx
      .insertInto<Table>(name)
      .values(rows)
      .onConflict((conflict) => conflict.column('id').doUpdateSet(update))
      .execute();
  });
  await recordAudits(
    trx,
    identified.map((record) => ({
      action: `${SUBJECTS[name]}.${record.before ? 'updated' : 'created'}`,
      actor: caller,
      institutionId: institution.id,
      merchantId: merchant.id,
      subjectId: record.id,
      details: { name: record.name, ...auditDetails(record), importId },
    })),
  );
}
