import * as v from 'valibot';
import type { Answer, Connection, GatewayRequest } from '../connection';
import type { Gateway, PaymentRequest, RefundRequest } from '../gateway';
import { cutTo, isSameSecret, writeAmount } from '../wire';
import {
  ErrorReply,
  OrderReply,
  paymentStateOf,
  refundStateOf,
  SessionReply,
  TransactionReply,
} from './replies';

const API_VERSION = 100;
const MAX_DESCRIPTION_LENGTH = 127;
const MAX_MERCHANT_NAME_LENGTH = 40;
const CHECKOUT_SECONDS = 1800;

function checkoutOf(request: PaymentRequest) {
  const { id, amount, description, merchantName, returnUrl, callbackUrl } = request;
  return {
    apiOperation: 'INITIATE_CHECKOUT',
    interaction: {
      operation: 'PURCHASE',
      merchant: { name: cutTo(MAX_MERCHANT_NAME_LENGTH, merchantName) },
      returnUrl,
      cancelUrl: returnUrl,
      timeoutUrl: returnUrl,
      timeout: CHECKOUT_SECONDS,
    },
    order: {
      id,
      amount: writeAmount(amount),
      currency: amount.currency,
      description: cutTo(MAX_DESCRIPTION_LENGTH, description || merchantName),
      notificationUrl: callbackUrl,
    },
  };
}

const errorOf = ({ body }: Answer) => (v.is(ErrorReply, body) ? body.error : undefined);

/** The same request would be refused again. A wrong password has this cause too, but with 401. */
const isInvalid = (answer: Answer) =>
  answer.status === 400 && errorOf(answer)?.cause === 'INVALID_REQUEST';

/** Not a 404, and not told by its wording, which the gateway does not guarantee. */
const isUnknown = (answer: Answer) => isInvalid(answer) && !errorOf(answer)?.field;

const refundPath = ({ payment, id }: RefundRequest) => `/order/${payment.id}/transaction/${id}`;

/** Mastercard Gateway's hosted checkout. */
export function mpgsGateway(connection: Connection): Gateway {
  const { username: merchantId, callbackSecret } = connection.credentials;

  const call = (method: GatewayRequest['method'], path: string, fields?: object) =>
    connection.send(`merchant.${merchantId}`, {
      method,
      path: `/api/rest/version/${API_VERSION}/merchant/${merchantId}${path}`,
      body: fields && JSON.stringify(fields),
    });

  function read<Schema extends v.GenericSchema>(schema: Schema, answer: Answer) {
    const parsed = v.safeParse(schema, answer.body);
    if (parsed.success && answer.status < 300) return parsed.output;

    const error = errorOf(answer);
    const words = error?.explanation ?? error?.cause;
    throw connection.failure(answer, words, error?.cause === 'REQUEST_REJECTED');
  }

  async function getRefund(request: RefundRequest) {
    const answer = await call('GET', refundPath(request));
    if (isUnknown(answer)) return undefined;
    return refundStateOf(read(TransactionReply, answer), connection.quote);
  }

  return {
    async startPayment(request) {
      const { session } = read(SessionReply, await call('POST', '/session', checkoutOf(request)));
      const redirectUrl = `${connection.address}/checkout/pay/${session.id}?checkoutVersion=1.0.0`;
      return { redirectUrl, gatewayReference: null };
    },

    async getPayment({ id }) {
      const answer = await call('GET', `/order/${id}`);
      // An order exists only once its payer has tried a card.
      return isUnknown(answer) ? { state: 'open' } : paymentStateOf(read(OrderReply, answer));
    },

    async refund(request) {
      const transaction = {
        amount: writeAmount(request.amount),
        currency: request.amount.currency,
      };
      const answer = await call('PUT', refundPath(request), {
        apiOperation: 'REFUND',
        transaction,
      });

      // A refusal speaks only for this request: an earlier one with its ID may have gone through.
      if (isInvalid(answer)) {
        const reason = connection.quote(errorOf(answer)?.explanation ?? 'INVALID_REQUEST');
        return (await getRefund(request)) ?? { state: 'failed', reason };
      }
      const reply = read(TransactionReply, answer);
      // What keeps the order busy may be that earlier request.
      if (reply.response.gatewayCode === 'LOCK_FAILURE') return { state: 'pending' };
      return refundStateOf(reply, connection.quote);
    },

    getRefund,
    isAuthentic: ({ headers }) =>
      !callbackSecret || isSameSecret(headers['x-notification-secret'], callbackSecret),
  };
}
