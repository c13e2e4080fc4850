import type { FieldIssue, NewOrder } from '@tajir/contracts';
import type { Selectable } from 'kysely';
import { isUuid } from '../../../platform/database/ids';
import type { ProductsTable } from '../../../platform/database/tables/order-tables';
import { notFound, Refusal } from '../../../platform/refusal';
import { isVisibleTo } from '../../merchants';
import { type CallersBooks } from '../../payments';
import type { Line, OrderRow } from './queries';
import { quantityOf } from './stock';

type Product = Selectable<ProductsTable>;

interface WantedLines {
  outletId: string;
  items: NewOrder['items'];
  /** Without it, that of the first product. */
  currency?: string;
}

async function productsOf(books: CallersBooks, items: NewOrder['items']) {
  if (!items.every(({ itemId }) => isUuid(itemId))) throw notFound();
  const ids = items.map(({ itemId }) => itemId.toLowerCase());
  const products = await books.trx
    .selectFrom('products')
    .selectAll()
    .where('id', 'in', ids)
    .where(isVisibleTo(books.trx, books.caller, 'products'))
    .execute();

  return items.map(({ quantity }, index) => {
    const product = products.find(({ id }) => id === ids[index]);
    if (!product) throw notFound();
    return { product, quantity };
  });
}

/** A product that the order already holds stays at the name and price that it was sold at. */
function lineOf(product: Product, quantity: number, held: readonly Line[]): Line {
  const { id, name, sku, sale_price_minor } = product;
  const sold = held.find((line) => line.product_id === id);
  return { product_id: id, name, sku, price_minor: sale_price_minor, ...sold, quantity };
}

interface Basket {
  outletId: string;
  currency: string;
  lines: Line[];
  /** The order as it stands, when it is being edited. */
  current?: OrderRow;
}

function faultOf(product: Product, basket: Basket): FieldIssue | undefined {
  const { outletId, currency, lines, current } = basket;
  const held = quantityOf(product.id, current?.lines ?? []);
  const wanted = quantityOf(product.id, lines);
  const available = Number(product.stock) + held;
  const soldIn = held > 0 ? current?.currency : product.currency;

  if (product.outlet_id !== outletId) {
    return { path: 'itemId', fault: 'ofAnotherOutlet', expected: '' };
  }
  if (product.deleted_at && wanted > held) {
    return { path: 'itemId', fault: 'productDeleted', expected: '' };
  }
  if (soldIn !== currency) return { path: 'itemId', fault: 'currencyDiffers', expected: currency };
  if (wanted > available) {
    return { path: 'quantity', fault: 'notEnoughStock', expected: available.toLocaleString('en') };
  }
  return undefined;
}

/** Prices the lines, or refuses with what is wrong with each. */
export async function priceLines(books: CallersBooks, wanted: WantedLines, current?: OrderRow) {
  const items = await productsOf(books, wanted.items);
  const held = current?.lines ?? [];
  const lines = items.map(({ product, quantity }) => lineOf(product, quantity, held));

  const keepsALine = lines.some((line) => quantityOf(line.product_id, held) > 0);
  const linesCurrency = keepsALine ? current?.currency : items[0]?.product.currency;
  const currency = wanted.currency ?? linesCurrency ?? books.institution.defaultCurrency;

  const issues = items.flatMap(({ product }, index) => {
    const issue = faultOf(product, { outletId: wanted.outletId, currency, lines, current });
    return issue ? { ...issue, path: `items.${index}.${issue.path}` } : [];
  });
  if (issues.length > 0) throw new Refusal('VALIDATION_FAILED', { issues });
  return { lines, currency };
}

export async function storeLines({ trx }: CallersBooks, orderId: string, lines: readonly Line[]) {
  await trx.deleteFrom('order_lines').where('order_id', '=', orderId).execute();
  await trx
    .insertInto('order_lines')
    .values(lines.map((line, position) => ({ ...line, order_id: orderId, position })))
    .execute();
}
