import type { PaymentFailure } from '@tajir/contracts';
import { maskCardNumber } from '@tajir/domain';
import * as v from 'valibot';
import type { Charge, Money, PaymentState, RefundState } from '../gateway';
import { Detail, readMoney } from '../wire';

const APPROVED_CODES = ['APPROVED', 'APPROVED_PENDING_SETTLEMENT'];
const UNDECIDED_CODES = [
  'PENDING',
  'SUBMITTED',
  'UNKNOWN',
  'TIMED_OUT',
  'DEFERRED_TRANSACTION_RECEIVED',
  'AUTHENTICATION_IN_PROGRESS',
  // Neither says that the whole amount has reached the acquirer.
  'APPROVED_AUTO',
  'PARTIALLY_APPROVED',
];
const CANCELED_CODES = ['ABORTED', 'CANCELLED'];
const FAULT_CODES = [
  'ACQUIRER_SYSTEM_ERROR',
  'SYSTEM_ERROR',
  'UNSPECIFIED_FAILURE',
  'LOCK_FAILURE',
];

const Text = v.nullish(v.string());

export const ErrorReply = v.object({
  error: v.object({ cause: v.string(), explanation: Text, field: Text }),
});

export const SessionReply = v.object({
  result: v.literal('SUCCESS'),
  session: v.object({ id: v.pipe(v.string(), v.regex(/^\w+$/)) }),
});

const Card = v.object({
  provided: v.object({ card: v.object({ number: Detail, brand: Detail }) }),
});

export const TransactionReply = v.object({
  result: v.string(),
  response: v.optional(v.object({ gatewayCode: Text, acquirerMessage: Text }), {}),
  transaction: v.object({ type: Detail, receipt: Detail, authorizationCode: Detail }),
  sourceOfFunds: v.fallback(v.nullish(Card), null),
});
export type TransactionReply = v.InferOutput<typeof TransactionReply>;

export const OrderReply = v.object({
  id: v.string(),
  status: v.string(),
  currency: v.string(),
  totalCapturedAmount: v.optional(v.string(), '0'),
  transaction: v.optional(v.array(TransactionReply), []),
});
type OrderReply = v.InferOutput<typeof OrderReply>;

const codeOf = (reply?: TransactionReply) => reply?.response.gatewayCode ?? '';

function chargeOf(order: OrderReply, amount: Money): Charge {
  const payment = order.transaction.find(
    ({ result, transaction }) => result === 'SUCCESS' && transaction.type === 'PAYMENT',
  );
  const card = payment?.sourceOfFunds?.provided.card;
  return {
    amount,
    // The gateway has no ID of its own for an order.
    gatewayReference: order.id,
    cardNumber: card?.number ? maskCardNumber(card.number) : null,
    cardType: card?.brand ?? null,
    rrn: payment?.transaction.receipt ?? null,
    authorizationCode: payment?.transaction.authorizationCode ?? null,
  };
}

function failureOf(code: string): PaymentFailure {
  if (CANCELED_CODES.includes(code)) return 'canceled';
  return FAULT_CODES.includes(code) ? 'gatewayError' : 'declined';
}

/** Only captured money is a payment: `result` is SUCCESS for a mere 3-D Secure check too. */
export function paymentStateOf(order: OrderReply): PaymentState {
  const captured = readMoney(order.totalCapturedAmount, order.currency);
  if (captured.minor > 0n) return { state: 'paid', charge: chargeOf(order, captured) };
  if (order.status === 'CANCELLED') return { state: 'failed', failure: 'canceled', isFinal: true };

  const code = codeOf(order.transaction.at(-1));
  const hasFailed = order.status === 'FAILED' || order.status === 'AUTHENTICATION_UNSUCCESSFUL';
  return hasFailed && !UNDECIDED_CODES.includes(code)
    ? { state: 'failed', failure: failureOf(code), isFinal: false }
    : { state: 'open' };
}

export function refundStateOf(
  reply: TransactionReply,
  quote: (words: string) => string,
): RefundState {
  const code = codeOf(reply);
  if (reply.result === 'SUCCESS' && APPROVED_CODES.includes(code)) {
    return { state: 'completed', gatewayReference: reply.transaction.receipt };
  }
  if (reply.result !== 'FAILURE' || UNDECIDED_CODES.includes(code)) return { state: 'pending' };

  const { acquirerMessage } = reply.response;
  return {
    state: 'failed',
    reason: quote(acquirerMessage ? `${acquirerMessage} (${code})` : code),
  };
}
