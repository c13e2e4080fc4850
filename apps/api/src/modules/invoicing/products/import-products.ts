import type { CallersBooks } from '../../payments';
import { isLiveIn, storeMany, type ImportedRecord } from '../store-many';
import { productFieldsOf } from './queries';
import type { draftProduct } from './save-product';

export async function productsAt(books: CallersBooks) {
  const rows = await books.trx
    .selectFrom('products')
    .selectAll()
    .where(isLiveIn(books, 'products'))
    .execute();
  return rows.map((row) => ({ id: row.id, outletId: row.outlet_id, ...productFieldsOf(row) }));
}

export type StoredProduct = Awaited<ReturnType<typeof productsAt>>[number];

export const storeProducts = (
  books: CallersBooks,
  products: (ImportedRecord & { columns: ReturnType<typeof draftProduct> })[],
  importId: string,
) => storeMany(books, 'products', products, importId);
