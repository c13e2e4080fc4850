import type { PaymentFlag } from '@tajir/contracts';
import { allocate } from '@tajir/domain';
import { recordActivity } from '../books/activities';
import { wireAmount } from '../books/amounts';
import { auditBooks, type Books } from '../books/books';
import { orderPaid } from '../events';
import type { Charge } from '../gateways/gateway';
import { cancelOrderLinks, ordersOfLink } from '../links/order-links';
import { isPaid, saveLink, totalOf, type LinkRow } from '../links/stored-link';
import { announcePayment } from './announcements';
import type { PaymentRow } from './payment-records';

async function payOrder(books: Books, payment: PaymentRow, orderId: string, minor: bigint) {
  const { id, method, currency } = payment;
  await books.trx
    .insertInto('payment_allocations')
    .values({ order_id: orderId, payment_id: id, amount_minor: minor.toString() })
    .execute();
  const type = method === 'cash' ? 'paidInCash' : 'paid';
  await recordActivity(books, { type, orderId, amount: { minor, currency } });
  await orderPaid.emit({ books, orderId, method });
}

function auditPayment(books: Books, { id, method, flag, amount_minor, currency }: PaymentRow) {
  const amount = wireAmount(amount_minor, currency);
  return auditBooks(books, 'payment.recorded', id, { method, flag, amount, currency });
}

function flagOf(link: LinkRow, { amount }: Charge): PaymentFlag | null {
  if (isPaid(link)) return 'duplicate';
  if (link.status !== 'PENDING') return 'dead_link';
  const due = totalOf(link);
  return amount.minor === due.minor && amount.currency === due.currency ? null : 'wrong_amount';
}

async function payLink(books: Books, link: LinkRow, payment: PaymentRow) {
  await saveLink(books, link, { status: 'PAID', cancels_on: null });

  const orders = await ordersOfLink(books.trx, link.id);
  const totals = orders.map(({ amount_minor }) => BigInt(amount_minor));
  const surcharges = allocate(BigInt(link.surcharge_minor), totals, link.currency);
  for (const [index, { id, amount_minor }] of orders.entries()) {
    await payOrder(books, payment, id, BigInt(amount_minor) + (surcharges[index] ?? 0n));
  }
}

/** Money that a gateway has taken is always recorded. If it pays nothing, it is flagged. */
export async function recordCharge(books: Books, link: LinkRow, attemptId: string, charge: Charge) {
  const flag = flagOf(link, charge);
  const { amount } = charge;
  const payment = await books.trx
    .insertInto('payments')
    .values({
      merchant_id: link.merchant_id,
      outlet_id: link.outlet_id,
      method: 'card',
      link_id: link.id,
      attempt_id: attemptId,
      currency: amount.currency,
      amount_minor: amount.minor.toString(),
      surcharge_minor: flag === 'wrong_amount' ? '0' : link.surcharge_minor,
      flag,
      payer_name: link.payer_name,
      gateway_reference: charge.gatewayReference,
      card_number: charge.cardNumber,
      card_type: charge.cardType,
      rrn: charge.rrn,
      authorization_code: charge.authorizationCode,
      paid_at: books.now,
    })
    .returningAll()
    .executeTakeFirstOrThrow();

  const type = flag ? 'paymentFlagged' : 'paid';
  await recordActivity(books, { type, linkId: link.id, amount, detail: flag ?? undefined });
  if (!flag) await payLink(books, link, payment);
  await auditPayment(books, payment);
  await announcePayment(books, link, payment);
}

interface CashPayment {
  orderId: string;
  outletId: string;
  totalMinor: bigint;
  currency: string;
  payerName: string;
}

/** Pays a pending order in full, with no surcharge, and cancels its link. */
export async function recordCashPayment(books: Books, cash: CashPayment): Promise<void> {
  await cancelOrderLinks(books, cash.orderId);
  const payment = await books.trx
    .insertInto('payments')
    .values({
      merchant_id: books.merchant.id,
      outlet_id: cash.outletId,
      method: 'cash',
      currency: cash.currency,
      amount_minor: cash.totalMinor.toString(),
      surcharge_minor: '0',
      payer_name: cash.payerName,
      paid_at: books.now,
    })
    .returningAll()
    .executeTakeFirstOrThrow();
  await payOrder(books, payment, cash.orderId, cash.totalMinor);
  await auditPayment(books, payment);
}
