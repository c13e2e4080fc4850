import type { CallersBooks } from '../../payments';
import { isLiveIn, storeMany, type ImportedRecord } from '../store-many';
import { customerFieldsOf } from './queries';
import { columnsOf, nameOf, type CompleteFields } from './save-customer';

export async function customersAt(books: CallersBooks) {
  const rows = await books.trx
    .selectFrom('customers')
    .selectAll()
    .where(isLiveIn(books, 'customers'))
    .execute();
  return rows.map((row) => ({ id: row.id, outletId: row.outlet_id, ...customerFieldsOf(row) }));
}

export type StoredCustomer = Awaited<ReturnType<typeof customersAt>>[number];

export function storeCustomers(
  books: CallersBooks,
  customers: (Omit<ImportedRecord, 'name'> & { fields: CompleteFields })[],
  importId: string,
) {
  const records = customers.map((each) => ({
    ...each,
    name: nameOf(each.fields),
    columns: columnsOf(books, each.fields),
  }));
  return storeMany(books, 'customers', records, importId);
}
