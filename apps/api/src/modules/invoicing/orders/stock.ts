import { sql } from 'kysely';
import { notifyMerchant } from '../../notifications';
import type { Books } from '../../payments';
import type { Line } from './queries';

/** A product may be on several lines. */
export function quantityOf(productId: string, lines: readonly Line[]): number {
  return lines
    .filter((line) => line.product_id === productId)
    .reduce((sum, line) => sum + line.quantity, 0);
}

async function takeStock(books: Books, productId: string, quantity: number) {
  const product = await books.trx
    .updateTable('products')
    .set({ stock: sql`stock - ${quantity}` })
    .where('id', '=', productId)
    .returning(['outlet_id', 'name', 'stock', 'threshold'])
    .executeTakeFirstOrThrow();

  const { threshold } = product;
  const stock = Number(product.stock);
  const hasCrossed = threshold !== null && stock <= threshold && stock + quantity > threshold;
  if (!hasCrossed) return;

  await notifyMerchant(books.trx, {
    institutionId: books.merchant.institution_id,
    merchantId: books.merchant.id,
    outletId: product.outlet_id,
    kind: 'lowStock',
    values: { product: product.name, stock },
    path: `/products?open=${productId}`,
    at: books.now,
  });
}

/** Takes or returns the difference between the lines that an order held and those it holds now. */
export async function moveStock(books: Books, before: readonly Line[], after: readonly Line[]) {
  for (const productId of new Set([...before, ...after].map((line) => line.product_id))) {
    const difference = quantityOf(productId, after) - quantityOf(productId, before);
    if (difference !== 0) await takeStock(books, productId, difference);
  }
}
