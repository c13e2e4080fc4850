import {
  roleMay,
  splitSort,
  type Product,
  type ProductCriteria,
  type Role,
  type StockLevel,
} from '@tajir/contracts';
import { toDecimal } from '@tajir/domain';
import { sql, type InferResult, type Selectable } from 'kysely';
import { matchesFilter, matchesSearch } from '../../../platform/database/conditions';
import type { Db } from '../../../platform/database/database';
import { listingOf, type Listing } from '../../../platform/database/listing';
import { majorUnits } from '../../../platform/database/major-units';
import type { Tables } from '../../../platform/database/tables';
import { isInScope, type DataScope } from '../../merchants';
import { PLACE_COLUMNS, toOutletRecord } from '../outlet-records';

const STOCK_LEVEL = sql<StockLevel>`CASE
  WHEN products.stock = 0 THEN 'out'
  WHEN products.stock <= products.threshold THEN 'low'
  ELSE 'in_stock'
END`;

const IMAGE_IDS = sql<string[]>`ARRAY(
  SELECT id::text FROM product_images WHERE product_id = products.id ORDER BY position
)`;

const SORT_VALUES = {
  createdAt: sql`products.created_at`,
  name: sql`lower(products.name)`,
  stock: sql`products.stock`,
  salePrice: majorUnits('products.sale_price_minor', 'products.currency'),
};

const productRows = (db: Db) =>
  db
    .selectFrom('products')
    .innerJoin('merchants', 'merchants.id', 'products.merchant_id')
    .innerJoin('outlets', 'outlets.id', 'products.outlet_id')
    .selectAll('products')
    .select([...PLACE_COLUMNS, STOCK_LEVEL.as('stock_level'), IMAGE_IDS.as('image_ids')]);

export type ProductRow = InferResult<ReturnType<typeof productRows>>[number];

export const productFieldsOf = (row: Selectable<Tables['products']>) => ({
  name: row.name,
  sku: row.sku,
  description: row.description,
  currency: row.currency,
  costPrice: toDecimal(BigInt(row.cost_price_minor), row.currency),
  salePrice: toDecimal(BigInt(row.sale_price_minor), row.currency),
  stock: Number(row.stock),
  threshold: row.threshold,
});

export const toProduct = (row: ProductRow) => ({
  ...toOutletRecord(row),
  ...productFieldsOf(row),
  stockLevel: row.stock_level,
  images: row.image_ids,
});

export function productSeenBy(role: Role, row: ProductRow): Product {
  const { costPrice, ...product } = toProduct(row);
  return roleMay(role, 'costs:read') ? { ...product, costPrice } : product;
}

export const readProduct = (db: Db, id: string) =>
  productRows(db).where('products.id', '=', id).executeTakeFirstOrThrow();

export function productListing(
  scope: DataScope,
  { search, filters, sort }: ProductCriteria,
  role: Role,
): Listing<Product> {
  return listingOf({
    rows: (db) =>
      productRows(db)
        .where(isInScope(scope, 'products'))
        .where('products.deleted_at', 'is', null)
        .where(matchesSearch('products.search_text', search))
        .where(matchesFilter(sql.ref('products.currency'), filters?.currency))
        .where(matchesFilter(STOCK_LEVEL, filters?.stockLevel)),
    order: { sort, value: SORT_VALUES[splitSort(sort).key], id: sql.ref('products.id') },
    toRecord: (row) => productSeenBy(role, row),
  });
}
