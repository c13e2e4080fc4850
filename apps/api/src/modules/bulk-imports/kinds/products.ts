import { LIMITS, ProductFields, productsReport } from '@tajir/contracts';
import { toDecimal } from '@tajir/domain';
import { readCode } from '../../../platform/tabular/reader/text-cell';
import { draftProduct, productsAt, storeProducts, type StoredProduct } from '../../invoicing';
import { refuseRivals, type BulkRow } from '../reading/bulk-row';
import type { BulkKind, Field, Plan } from './bulk-kind';
import { CURRENCY, OUTLET } from './common-fields';
import { differences, groupBy, outcomeOf, withoutZeros } from './matching';
import { checkMayInvoice, inShop, outletInWords, outletOf, type Shop } from './shop';

const FIELDS = [
  {
    key: 'sku',
    type: 'code',
    synonyms: [
      ...['Variant SKU', 'Product code', 'Item code', 'Item number', 'Code', 'Barcode'],
      ...['رمز المادة', 'الرمز', 'الكود', 'الباركود'],
    ],
    isRequired: true,
  },
  {
    key: 'name',
    type: 'text',
    synonyms: [
      ...['Product name', 'Item name', 'Product', 'Item', 'Title'],
      ...['اسم المنتج', 'اسم المادة', 'المنتج', 'المادة', 'الصنف'],
    ],
    isRequired: true,
  },
  {
    key: 'salePrice',
    type: 'amount',
    // Beside a regular price, a shop's "sale price" is a discount.
    synonyms: [
      ...['Regular price', 'Selling price', 'Retail price', 'Unit price', 'Variant price', 'Price'],
      'Sale price',
      ...['السعر', 'سعر المفرد', 'سعر الوحدة'],
    ],
    isRequired: true,
  },
  {
    key: 'costPrice',
    type: 'amount',
    synonyms: [
      ...['Cost', 'Unit cost', 'Cost per item', 'Purchase price'],
      ...['الكلفة', 'التكلفة', 'سعر التكلفة', 'سعر الشراء'],
    ],
    isRequired: true,
    mayHaveDefault: true,
  },
  CURRENCY,
  {
    key: 'stock',
    type: 'count',
    synonyms: [
      ...['Quantity', 'Qty', 'Stock quantity', 'Variant inventory qty', 'On hand', 'Stock'],
      ...['الكمية', 'العدد', 'الرصيد', 'المخزون'],
    ],
    isRequired: true,
    mayHaveDefault: true,
  },
  {
    key: 'threshold',
    type: 'count',
    synonyms: ['Low stock amount', 'Reorder level', 'Minimum stock', 'حد التنبيه', 'حد الطلب'],
    mayHaveDefault: true,
  },
  { key: 'description', type: 'lines', synonyms: ['Short description', 'Details', 'التفاصيل'] },
  OUTLET,
] as const satisfies Field[];

type Key = (typeof FIELDS)[number]['key'];
type Row = BulkRow<Key>;

/** A stored SKU is compared as it would be read from a file. */
function skuKey(outletId: string, sku: string): string {
  const code = readCode(sku, Infinity);
  return `${outletId} ${(typeof code === 'string' ? code : sku).toLowerCase()}`;
}

/** A price means nothing without its currency, so that changes only together with both prices. */
function checkCurrency(row: Row, stored: StoredProduct): void {
  const { currency, salePrice, costPrice } = row.values;
  const meant = currency ?? ((salePrice ?? costPrice) && row.defaults.currency);
  if (!meant || meant === stored.currency || (currency && salePrice && costPrice)) return;
  row.refuse('currency', 'productInOtherCurrency', { stored: stored.currency, currency: meant });
}

function judge(shop: Shop, row: Row, stored: StoredProduct | undefined) {
  if (stored) checkCurrency(row, stored);
  const input = stored ? { ...stored, ...row.values, sku: stored.sku } : row.withDefaults;
  const fields = row.parse(ProductFields, input);
  const columns = fields && row.attempt(() => draftProduct(shop.books, fields, stored?.currency));
  if (!columns) return undefined;

  const { sku, name, description, stock, threshold } = fields;
  const { currency } = columns;
  const salePrice = toDecimal(BigInt(columns.sale_price_minor), currency);
  const costPrice = toDecimal(BigInt(columns.cost_price_minor), currency);
  const values = { sku, name, salePrice, costPrice, currency, stock, threshold, description };
  const before = stored && differences(stored, values);
  return { name, columns, values, before };
}

async function plan(shop: Shop, rows: Row[]): Promise<Plan> {
  const products = await productsAt(shop.books);
  const bySku = groupBy(products, ({ outletId, sku }) => skuKey(outletId, sku));
  const byBareSku = groupBy(products, ({ outletId, sku }) => skuKey(outletId, withoutZeros(sku)));

  const placed = rows.map((row) => {
    const outlet = outletOf(shop, row);
    const key = outlet && row.values.sku && skuKey(outlet.id, row.values.sku);
    return { row, outlet, key: key ?? '' };
  });
  const keyed = placed.filter(({ key }) => key);
  refuseRivals(keyed.map(({ row, key }) => ({ row, field: 'sku' as const, claim: key })));
  const keysInFile = new Set(keyed.map(({ key }) => key));

  const changes = placed.flatMap(({ row, outlet, key }) => {
    // Without an outlet, nothing says whether the product is new.
    if (!outlet) return [];
    const [stored] = bySku.get(key) ?? [];
    const [padded] = byBareSku.get(key) ?? [];
    if (!stored && padded && !keysInFile.has(skuKey(outlet.id, padded.sku))) {
      row.refuse('sku', 'lostZeros', { stored: padded.sku });
    }

    const judged = judge(shop, row, stored);
    if (!judged) return [];
    const outcome = outcomeOf(judged.before);
    if (outcome !== 'unchanged') checkMayInvoice(row, outlet);
    const values = { ...judged.values, outletId: outletInWords(outlet) };
    const change = { ...judged, values, outcome, id: stored?.id, outletId: outlet.id } as const;
    return row.isSound ? [{ ...change, row: row.number }] : [];
  });

  const toStore = changes.filter(({ outcome }) => outcome !== 'unchanged');
  return { verdicts: changes, store: (importId) => storeProducts(shop.books, toStore, importId) };
}

export const productsKind: BulkKind<Key> = {
  permission: 'products:manage',
  maxRows: LIMITS.bulkRows,
  fields: FIELDS,
  report: productsReport,
  withPlan: inShop('INVOICING_NOT_ENABLED', plan),
};
