import { ProductFields } from '@tajir/contracts';
import { parseAmount } from '@tajir/domain';
import { sql } from 'kysely';
import * as v from 'valibot';
import { searchTextOf } from '../../../platform/database/conditions';
import { fieldRefusal, notFound } from '../../../platform/refusal';
import { changesBetween } from '../../audit';
import {
  amountRefusal,
  auditBooks,
  chargeAt,
  eligibleCurrency,
  requireInvoicing,
  type CallersBooks,
} from '../../payments';
import { newRecord } from '../outlet-records';
import { setImages } from './product-images';
import { readProduct, toProduct } from './queries';

type ProductChange = Partial<ProductFields> & { imagesAdded?: string[] };

/** A cost is never charged, so it may have fils. */
function costOf(decimal: string, currency: string): bigint {
  const cost = parseAmount(decimal, currency);
  if (cost.ok && cost.minor >= 0n) return cost.minor;
  throw amountRefusal('costPrice', cost.ok ? 'negative' : cost.fault, currency);
}

/** What a payer can be charged, or nothing: a product may be given away. */
function priceOf(decimal: string, currency: string): bigint {
  const price = parseAmount(decimal, currency);
  if (price.ok && price.minor < 0n) throw fieldRefusal('salePrice', 'negative');
  return price.ok && price.minor === 0n ? 0n : chargeAt('salePrice', decimal, currency);
}

const columnsOf = (fields: ProductFields, currency: string) => ({
  name: fields.name,
  sku: fields.sku,
  description: fields.description ?? null,
  currency,
  cost_price_minor: String(costOf(fields.costPrice, currency)),
  sale_price_minor: String(priceOf(fields.salePrice, currency)),
  stock: String(fields.stock),
  threshold: fields.threshold ?? null,
  search_text: searchTextOf(fields.name, fields.sku),
});

/** Checks a product's currency and prices. It may keep a currency that the merchant has lost. */
export function draftProduct(books: CallersBooks, fields: ProductFields, ownCurrency?: string) {
  if (ownCurrency && fields.currency === ownCurrency) return columnsOf(fields, ownCurrency);
  return columnsOf(fields, eligibleCurrency(books, fields.currency, 'currency'));
}

async function checkSkuIsFree(
  { trx }: CallersBooks,
  outletId: string,
  sku: string,
  ownId?: string,
) {
  const holder = await trx
    .selectFrom('products')
    .select(['id', 'name'])
    .where('outlet_id', '=', outletId)
    .where(sql<boolean>`lower(sku) = lower(${sku})`)
    .where('deleted_at', 'is', null)
    .executeTakeFirst();
  if (holder && holder.id !== ownId) throw fieldRefusal('sku', 'skuTaken', holder.name);
}

async function changeableProduct(books: CallersBooks, id: string) {
  const product = await readProduct(books.trx, id);
  if (product.deleted_at) throw notFound();
  await requireInvoicing(books, product.outlet_id, 'INVOICING_NOT_ENABLED');
  return product;
}

export async function createProduct(
  books: CallersBooks,
  outletId: string,
  fields: ProductFields,
): Promise<string> {
  await requireInvoicing(books, outletId, 'INVOICING_NOT_ENABLED');
  const columns = draftProduct(books, fields);
  await checkSkuIsFree(books, outletId, fields.sku);

  const { id } = await books.trx
    .insertInto('products')
    .values({ ...newRecord(books, outletId), ...columns })
    .returning('id')
    .executeTakeFirstOrThrow();
  if (fields.images) await setImages(books, id, fields.images);
  await auditBooks(books, 'product.created', id, { name: fields.name, stock: fields.stock });
  return id;
}

export async function updateProduct(books: CallersBooks, id: string, change: ProductChange) {
  const row = await changeableProduct(books, id);
  const current = toProduct(row);
  const { imagesAdded = [], ...fields } = { ...current, ...change };
  const columns = draftProduct(books, fields, row.currency);
  await checkSkuIsFree(books, row.outlet_id, fields.sku, row.id);

  await books.trx
    .updateTable('products')
    .set({ ...columns, updated_by: books.actorName })
    .where('id', '=', id)
    .execute();
  await setImages(books, id, [...fields.images, ...imagesAdded]);

  const saved = toProduct(await readProduct(books.trx, id));
  const changed = changesBetween(current, saved, v.keyof(ProductFields).options);
  if (changed)
    await auditBooks(books, 'product.updated', id, {
      name: saved.name,
      currency: saved.currency,
      ...changed,
    });
}

export async function deleteProduct(books: CallersBooks, id: string) {
  const { name } = await changeableProduct(books, id);
  await books.trx
    .updateTable('products')
    .set({ deleted_at: books.now, updated_by: books.actorName })
    .where('id', '=', id)
    .execute();
  await setImages(books, id, []);
  await auditBooks(books, 'product.deleted', id, { name });
}
