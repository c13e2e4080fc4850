import type { PaymentFailure } from '@tajir/contracts';
import { maskCardNumber } from '@tajir/domain';
import * as v from 'valibot';
import { GatewayFailure, type Charge, type PaymentState } from '../gateway';
import { Detail, readMoney } from '../wire';

export const CODES = {
  invalidData: '1002',
  badSignature: '1004',
  permissionWithdrawn: '2001',
  payerCanceled: '2002',
  expired: '2005',
  bankTimedOut: '3001',
  notAllowed: '3002',
  repeatedId: '3004',
  bankUnreachable: '3005',
  unknownTransaction: '8001',
};

const Text = v.nullish(v.string());
const errorFields = { errorCode: Text, errorMessage: Text, code: Text, message: Text };

const Card = v.object({ type: Detail, firstSixDigits: Detail, lastFourDigits: Detail });

/** Every call answers with some of these. */
export const Reply = v.object({
  success: v.optional(v.boolean()),
  uuid: v.optional(Detail, null),
  returnType: Text,
  redirectUrl: Text,
  transactionStatus: Text,
  amount: Text,
  currency: Text,
  returnData: v.fallback(v.nullish(Card), null),
  ...errorFields,
  errors: v.nullish(v.array(v.object(errorFields))),
});
export type Reply = v.InferOutput<typeof Reply>;

/** A refused request names its error at the top, and a failed transaction in a list. */
export function errorOf(reply: Reply) {
  const error = reply.errors?.[0] ?? reply;
  const code = error.errorCode ?? error.code ?? '';
  const message = error.errorMessage ?? error.message ?? '';
  return { code, words: code ? `${message} (${code})`.trim() : message };
}

/** The bank's or the payer's own answer, as against a fault on the way. */
export const isDecline = (reply: Reply) => /^2\d{3}$/.test(errorOf(reply).code);

export function isUnknownTransaction(reply: Reply): boolean {
  const { code, words } = errorOf(reply);
  return code === CODES.unknownTransaction || /transaction.* not found/i.test(words);
}

function chargeOf({ amount, currency, uuid, returnData: card }: Reply): Charge {
  if (!amount || !currency) throw new GatewayFailure('The gateway did not say what was paid');
  return {
    amount: readMoney(amount, currency),
    gatewayReference: uuid,
    cardNumber: card?.lastFourDigits
      ? maskCardNumber(`${card.firstSixDigits ?? '******'}******${card.lastFourDigits}`)
      : null,
    cardType: card?.type?.toUpperCase() ?? null,
    rrn: null,
    authorizationCode: null,
  };
}

function failureOf(reply: Reply): PaymentFailure {
  const { code } = errorOf(reply);
  if (code === CODES.expired) return 'timedOut';
  const isCanceled = code === CODES.payerCanceled || code === CODES.permissionWithdrawn;
  if (isCanceled || reply.transactionStatus === 'CANCELLED') return 'canceled';
  return isDecline(reply) ? 'declined' : 'gatewayError';
}

export const hasFailed = ({ transactionStatus }: Reply) =>
  transactionStatus === 'ERROR' || transactionStatus === 'CANCELLED';

export function paymentStateOf(reply: Reply): PaymentState {
  if (reply.transactionStatus === 'SUCCESS') return { state: 'paid', charge: chargeOf(reply) };
  if (hasFailed(reply)) return { state: 'failed', failure: failureOf(reply), isFinal: true };
  return { state: 'open' };
}
