import type { NewRefund } from '@tajir/contracts';
import { orderLabel } from '@tajir/domain';
import { searchTextOf } from '../../../platform/database/conditions';
import type { Caller } from '../../../platform/http/caller';
import type { IdempotencyKey } from '../../../platform/http/idempotency-key';
import { fieldRefusal, notFound, Refusal } from '../../../platform/refusal';
import type { Services } from '../../../platform/services';
import { confirmPassword } from '../../identity';
import { recordActivity } from '../books/activities';
import { chargeAt, spellAmount, wireAmount } from '../books/amounts';
import { auditBooks, inBooks, type CallersBooks } from '../books/books';
import { onceOne } from '../books/once';
import { checkGatewayInPath, findPlace } from '../books/selling-rules';
import { nextCheckAt } from '../attempts/gateway-calls';
import { findPayment } from '../records/find-payment';
import { readBalances, type PaymentRow } from '../records/payment-records';
import { checkRefund, finishRefund, sendRefund } from './settle-refund';

interface RefundRequest extends NewRefund {
  gateway: string;
  idempotencyKey?: IdempotencyKey;
}

/** What the refund is taken from: one order's share where the payment paid orders, else all of it. */
async function sourceOf({ trx }: CallersBooks, payment: PaymentRow, orderId?: string) {
  const { orders, refundable } = await readBalances(trx, payment);
  if (orders.length === 0) return { refundable, orderId: null, label: '' };
  if (!orderId && orders.length > 1) throw fieldRefusal('orderId', 'orderRequired');

  const order = orderId ? orders.find((each) => each.orderId === orderId) : orders[0];
  if (!order) throw notFound();
  return { ...order, label: orderLabel(order.orderNumber) };
}

function amountOf({ amount, currency }: NewRefund, payment: PaymentRow, refundable: bigint) {
  if (currency && currency !== payment.currency) {
    throw fieldRefusal('currency', 'currencyDiffers', payment.currency);
  }
  const minor = chargeAt('amount', amount, payment.currency);
  if (minor > refundable) {
    const refundAmount = spellAmount(refundable, payment.currency);
    throw new Refusal('REFUND_TOO_LARGE', { values: { refundAmount } });
  }
  return minor;
}

async function storeRefund(books: CallersBooks, payment: PaymentRow, request: NewRefund) {
  // Money that paid nothing must be returnable, whatever the merchant's setup.
  if (!books.merchant.is_refund_enabled && !payment.flag) throw new Refusal('REFUNDS_NOT_ENABLED');

  const { currency } = payment;
  const { refundable, orderId, label } = await sourceOf(books, payment, request.orderId);
  const minor = amountOf(request, payment, refundable);
  const refund = await books.trx
    .insertInto('refunds')
    .values({
      merchant_id: payment.merchant_id,
      payment_id: payment.id,
      order_id: orderId,
      amount_minor: minor.toString(),
      description: request.description,
      status: 'PENDING',
      search_text: searchTextOf(request.description ?? '', label, payment.payer_name ?? ''),
      created_at: books.now,
      created_by: books.actorName,
      next_check_at: nextCheckAt(books.now, books.now),
    })
    .returningAll()
    .executeTakeFirstOrThrow();
  await auditBooks(books, 'refund.created', refund.id, {
    paymentId: payment.id,
    amount: wireAmount(minor, currency),
    currency,
  });

  if (payment.method === 'cash') {
    await finishRefund(books, refund.id, { state: 'completed', gatewayReference: null });
  } else {
    const amount = { minor, currency };
    await recordActivity(books, {
      type: 'refundStarted',
      linkId: payment.link_id,
      orderId,
      amount,
    });
  }
  return refund.id;
}

async function findRefunded(services: Services, caller: Caller, request: RefundRequest) {
  const { db } = services;
  const { outletId } = request;
  const place = outletId ? await findPlace(db, caller, { outletId }) : undefined;
  const payment = await findPayment(db, caller, request.referenceUuid);
  if (payment && (!place || place.outletId === payment.outlet_id)) return payment;

  // To a merchant without refunds, that is the more useful answer, and it tells nothing either.
  const own = await db
    .selectFrom('merchants')
    .select('is_refund_enabled')
    .where('id', '=', caller.merchantId)
    .executeTakeFirst();
  throw own?.is_refund_enabled ? notFound() : new Refusal('REFUNDS_NOT_ENABLED');
}

/** Stores the refund, and only then asks the gateway, so that no crash can lose or repeat it. */
export async function createRefund(
  services: Services,
  caller: Caller,
  request: RefundRequest,
): Promise<string> {
  const payment = await findRefunded(services, caller, request);
  const merchantId = payment.merchant_id;
  await checkGatewayInPath(services, merchantId, request.gateway);
  await confirmPassword(services, caller, request.credentials.password, 'credentials.password');

  let isRepeat = true;
  const id = await inBooks(services, { merchantId, caller }, (books) =>
    onceOne(books, request.idempotencyKey, () => {
      isRepeat = false;
      return storeRefund(books, payment, request);
    }),
  );
  await (isRepeat ? checkRefund : sendRefund)(services, id, caller);
  return id;
}
