import type { Db } from '../../../platform/database/database';
import { isUuid } from '../../../platform/database/ids';
import type { Caller } from '../../../platform/http/caller';
import type { Job } from '../../../platform/jobs/job';
import type { Services } from '../../../platform/services';
import { later } from '../../../platform/time';
import { askGateway, callbackUrlOf, nextCheckAt, NO_ANSWER } from '../attempts/gateway-calls';
import { recordActivity } from '../books/activities';
import { wireAmount } from '../books/amounts';
import { auditBooks, inBooks, type Books } from '../books/books';
import { DUE_PER_RUN, EVERY_MINUTE, workThrough } from '../books/work-through';
import { orderRefunded } from '../events';
import type { Gateway, RefundRequest, RefundState } from '../gateways/gateway';
import { readLink, saveLink } from '../links/stored-link';
import { announceRefund } from '../records/announcements';
import { readBalances, readPayment, type PaymentRow } from '../records/payment-records';

type Outcome = Exclude<RefundState, { state: 'pending' }>;

/** A refund with the account that took its payment, which is the one to give it back. */
export async function findCardRefund(db: Db, id: string) {
  if (!isUuid(id)) return undefined;
  return db
    .selectFrom('refunds')
    .innerJoin('payments', 'payments.id', 'refunds.payment_id')
    .innerJoin('payment_attempts as attempt', 'attempt.id', 'payments.attempt_id')
    .selectAll('refunds')
    .select([
      'payments.currency',
      'payments.gateway_reference as payment_reference',
      'attempt.id as attempt_id',
      'attempt.gateway_account_id',
    ])
    .where('refunds.id', '=', id)
    .executeTakeFirst();
}

async function markRefunded(books: Books, payment: PaymentRow, orderId: string | null) {
  const { paid, refunded, orders } = await readBalances(books.trx, payment);
  if (payment.link_id && !payment.flag) {
    const status = refunded === paid ? 'REFUNDED' : 'PARTIALLY_REFUNDED';
    await saveLink(books, await readLink(books, payment.link_id), { status });
  }

  const order = orders.find((each) => each.orderId === orderId);
  if (order) {
    const isInFull = order.refunded === order.paid;
    await orderRefunded.emit({ books, orderId: order.orderId, isInFull });
  }
}

/** Ends a PENDING refund. One that has already ended stays as it is. */
export async function finishRefund(books: Books, id: string, outcome: Outcome): Promise<void> {
  const isCompleted = outcome.state === 'completed';
  const refund = await books.trx
    .updateTable('refunds')
    .set({
      ...(isCompleted
        ? { status: 'COMPLETED', gateway_reference: outcome.gatewayReference }
        : { status: 'FAILED', failure: outcome.reason }),
      finished_at: books.now,
      next_check_at: null,
    })
    .where('id', '=', id)
    .where('status', '=', 'PENDING')
    .returningAll()
    .executeTakeFirst();
  if (!refund) return;

  const payment = await readPayment(books.trx, refund.payment_id);
  const { currency, link_id: linkId } = payment;
  await recordActivity(books, {
    type: isCompleted ? 'refunded' : 'refundFailed',
    linkId,
    orderId: refund.order_id,
    amount: { minor: BigInt(refund.amount_minor), currency },
    by: refund.created_by,
  });
  await auditBooks(books, isCompleted ? 'refund.completed' : 'refund.failed', id, {
    amount: wireAmount(refund.amount_minor, currency),
    currency,
    reason: refund.failure ?? undefined,
  });

  if (isCompleted) await markRefunded(books, payment, refund.order_id);
  if (linkId) await announceRefund(books, await readLink(books, linkId), { ...refund, currency });
}

type Question = (gateway: Gateway, request: RefundRequest) => Promise<RefundState | undefined>;

/** Makes a function that puts one question about a PENDING refund, and acts on a final answer. */
function settlingBy(question: Question) {
  return async (services: Services, id: string, caller?: Caller): Promise<void> => {
    const refund = await findCardRefund(services.db, id);
    if (refund?.status !== 'PENDING') return;

    const answer = await askGateway(services, refund.gateway_account_id, (gateway) =>
      question(gateway, {
        id,
        payment: { id: refund.attempt_id, gatewayReference: refund.payment_reference },
        amount: { minor: BigInt(refund.amount_minor), currency: refund.currency },
        description: refund.description,
        callbackUrl: callbackUrlOf(services, id),
      }),
    );
    if (answer === NO_ANSWER || !answer || answer.state === 'pending') return;

    const opening = { merchantId: refund.merchant_id, caller };
    await inBooks(services, opening, (books) => finishRefund(books, id, answer));
  };
}

export const sendRefund = settlingBy((gateway, request) => gateway.refund(request));

export const checkRefund = settlingBy((gateway, request) => gateway.getRefund(request));

/** One that never reached the gateway goes again, under the same ID. */
const pursueRefund = settlingBy(
  async (gateway, request) => (await gateway.getRefund(request)) ?? gateway.refund(request),
);

export const settleRefundsJob: Job<object> = {
  name: 'settle-refunds',
  ...EVERY_MINUTE,
  async run(services) {
    const { db } = services;
    const due = await db
      .selectFrom('refunds')
      .select(['id', 'created_at'])
      .where('next_check_at', '<=', services.now())
      .orderBy('next_check_at')
      .limit(DUE_PER_RUN)
      .execute();

    await workThrough(services, due, async ({ id, created_at }) => {
      const now = services.now();
      // Moving its next check claims it, so that two servers do not both send it.
      const claimed = await db
        .updateTable('refunds')
        .set({ next_check_at: nextCheckAt(now, created_at) })
        .where('id', '=', id)
        .where('next_check_at', '<=', now)
        .returning('id')
        .executeTakeFirst();
      if (!claimed) return;
      if (now >= later(created_at, { days: 1 })) {
        services.log.warn({ refundId: id, since: created_at }, 'refund still undecided');
      }
      await pursueRefund(services, id);
    });
  },
};
