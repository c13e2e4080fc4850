import * as v from 'valibot';
import { Amount, Instant } from './fields';

export const PAYMENT_METHODS = ['card', 'cash'] as const;
export type PaymentMethod = (typeof PAYMENT_METHODS)[number];

/** Why money that was taken paid nothing: its link was paid or dead, or the sum was another. */
export const PAYMENT_FLAGS = ['duplicate', 'dead_link', 'wrong_amount'] as const;
export type PaymentFlag = (typeof PAYMENT_FLAGS)[number];

export const REFUND_STATUSES = ['PENDING', 'COMPLETED', 'FAILED'] as const;
export type RefundStatus = (typeof REFUND_STATUSES)[number];

const refundBalance = {
  /** Completed refunds. */
  refunded: Amount,
  /** What is left after pending and completed refunds and known chargebacks. */
  refundable: Amount,
};

const Known = v.nullable(v.string());

export const Payment = v.object({
  /** A refund names it as `referenceUuid`. */
  id: v.string(),
  method: v.picklist(PAYMENT_METHODS),
  /** All that was taken, the surcharge included. */
  amount: Amount,
  surcharge: Amount,
  currency: v.string(),
  paidAt: Instant,
  flag: v.nullable(v.picklist(PAYMENT_FLAGS)),
  gatewayReference: Known,
  cardNumber: Known,
  cardType: Known,
  rrn: Known,
  authorizationCode: Known,
  ...refundBalance,
  /** The orders that it paid, each with its share of the surcharge. */
  allocations: v.array(
    v.object({ orderId: v.string(), orderNumber: v.number(), amount: Amount, ...refundBalance }),
  ),
  refunds: v.array(
    v.object({
      id: v.string(),
      orderId: Known,
      amount: Amount,
      status: v.picklist(REFUND_STATUSES),
      createdAt: Instant,
    }),
  ),
});
export type Payment = v.InferOutput<typeof Payment>;

export const ACTIVITY_TYPES = [
  'created',
  'edited',
  'merged',
  'sent',
  'reminded',
  'instalmentIssued',
  'attemptStarted',
  'attemptFailed',
  'paid',
  'paidInCash',
  'paymentFlagged',
  'refundStarted',
  'refunded',
  'refundFailed',
  'deactivated',
  'reactivated',
  'rescheduled',
  'cancellationScheduled',
  'canceled',
  'expired',
  'completed',
  'deleted',
] as const;
export type ActivityType = (typeof ACTIVITY_TYPES)[number];

/** One line of a link's or an order's timeline. */
export const Activity = v.object({
  id: v.string(),
  type: v.picklist(ACTIVITY_TYPES),
  at: Instant,
  /** A user's name, or null for the payer, the gateway or the clock. */
  by: Known,
  amount: v.nullable(Amount),
  /**
   * By type: the recipient of `sent` and `reminded`, the number of `instalmentIssued`, the day of
   * `rescheduled` and `cancellationScheduled` (none if called off), the failure of `attemptFailed`,
   * the flag of `paymentFlagged`.
   */
  detail: Known,
});
export type Activity = v.InferOutput<typeof Activity>;

export const PAYMENT_FAILURES = ['declined', 'canceled', 'timedOut', 'gatewayError'] as const;
export type PaymentFailure = (typeof PAYMENT_FAILURES)[number];
