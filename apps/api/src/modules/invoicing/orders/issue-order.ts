import { orderLabel } from '@tajir/domain';
import { auditBooks, recordActivity, requireInvoicing, type CallersBooks } from '../../payments';
import { newRecord } from '../outlet-records';
import { draftOrder, type OrderTerms } from './draft-order';
import { storeLines } from './order-lines';
import { issueLinkFor } from './order-links';
import { readOrder } from './queries';
import { moveStock } from './stock';

/** Not a sequence, which would leave a gap whenever a transaction is rolled back. */
async function nextNumber({ trx, merchant }: CallersBooks): Promise<number> {
  const { last } = await trx
    .selectFrom('orders')
    .select(({ fn }) => fn.max<number | null>('number').as('last'))
    .where('merchant_id', '=', merchant.id)
    .executeTakeFirstOrThrow();
  return (last ?? 0) + 1;
}

export async function issueOrder(books: CallersBooks, outletId: string, terms: OrderTerms) {
  await requireInvoicing(books, outletId, 'ORDERS_NOT_ENABLED');
  const { columns, lines } = await draftOrder(books, outletId, terms);

  const number = await nextNumber(books);
  const { id } = await books.trx
    .insertInto('orders')
    .values({ ...newRecord(books, outletId), ...columns, number, status: 'PENDING' })
    .returning('id')
    .executeTakeFirstOrThrow();
  await storeLines(books, id, lines);
  await moveStock(books, [], lines);

  await recordActivity(books, { orderId: id, type: 'created' });
  await auditBooks(books, 'order.issued', id, { number: orderLabel(number) });
  await issueLinkFor(books, [await readOrder(books.trx, id)]);
  return id;
}
