import * as v from 'valibot';
import { isSecureOrigin } from '../../../../platform/setting-types';
import type { Connection, GatewayRequest } from '../connection';
import type { Gateway, PaymentRequest, RefundRequest, RefundState } from '../gateway';
import { cutTo, writeAmount } from '../wire';
import {
  CODES,
  errorOf,
  hasFailed,
  isDecline,
  isUnknownTransaction,
  paymentStateOf,
  Reply,
} from './replies';
import { isSignedWith, signRequest } from './signature';

const MAX_DESCRIPTION_LENGTH = 255;
const MAX_NAME_LENGTH = 50;

/** The gateway did not hear the bank's answer, so it cannot know whether money moved. */
const UNCERTAIN_CODES = [CODES.bankTimedOut, CODES.bankUnreachable];
/** The same request would be refused again, however often it were sent. */
const REFUSAL_CODES = [CODES.invalidData, CODES.notAllowed];

/** The payer types a card number there. */
const SecurePage = v.pipe(
  v.string(),
  v.check(
    (page) => /^https?:\/\/\S+$/i.test(page) && isSecureOrigin(URL.parse(page)?.origin ?? ''),
  ),
);

function transactionOf({ id, amount, description, callbackUrl }: PaymentRequest | RefundRequest) {
  return {
    merchantTransactionId: id,
    amount: writeAmount(amount),
    currency: amount.currency,
    description: description ? cutTo(MAX_DESCRIPTION_LENGTH, description) : undefined,
    callbackUrl,
  };
}

function debitOf(request: PaymentRequest) {
  const { returnUrl, language, payerName, payerIpAddress } = request;
  const [firstName, ...otherNames] = payerName?.split(/\s+/) ?? [];
  const fit = (name?: string) => (name ? cutTo(MAX_NAME_LENGTH, name) : undefined);
  return {
    ...transactionOf(request),
    successUrl: returnUrl,
    cancelUrl: returnUrl,
    errorUrl: returnUrl,
    // The gateway takes two letters, and Sorani has no such code.
    language: language === 'ckb' ? 'ar' : language,
    customer: {
      firstName: fit(firstName),
      lastName: fit(otherNames.join(' ')),
      ipAddress: payerIpAddress,
    },
  };
}

/** IXOPAY's Transaction API, version 3. */
export function ixopayGateway(connection: Connection): Gateway {
  const { username, apiKey = '', callbackSecret } = connection.credentials;
  const key = encodeURIComponent(apiKey);

  async function call(request: GatewayRequest) {
    const signed = callbackSecret ? signRequest(callbackSecret, request) : request;
    const answer = await connection.send(username, signed);
    const parsed = v.safeParse(Reply, answer.body);
    if (!parsed.success) throw connection.failure(answer);

    const { code, words } = errorOf(parsed.output);
    const failure = connection.failure(answer, words, code === CODES.badSignature);
    if (failure.fault === 'credentialsRefused' || answer.status >= 500) throw failure;
    return { reply: parsed.output, failure };
  }

  const transact = (operation: 'debit' | 'refund', fields: object) =>
    call({
      method: 'POST',
      path: `/api/v3/transaction/${key}/${operation}`,
      body: JSON.stringify(fields),
    });

  async function findTransaction(id: string): Promise<Reply | undefined> {
    const path = `/api/v3/status/${key}/getByMerchantTransactionId/${id}`;
    const { reply, failure } = await call({ method: 'GET', path });
    if (reply.transactionStatus) return reply;
    if (isUnknownTransaction(reply)) return undefined;
    throw failure;
  }

  function failedRefund(reply: Reply): RefundState {
    const { code, words } = errorOf(reply);
    if (UNCERTAIN_CODES.includes(code)) return { state: 'pending' };
    return { state: 'failed', reason: connection.quote(words || 'ERROR') };
  }

  async function getRefund({ id }: RefundRequest): Promise<RefundState | undefined> {
    const reply = await findTransaction(id);
    if (!reply) return undefined;
    if (reply.transactionStatus === 'SUCCESS') {
      return { state: 'completed', gatewayReference: reply.uuid };
    }
    return hasFailed(reply) ? failedRefund(reply) : { state: 'pending' };
  }

  return {
    async startPayment(request) {
      const { reply, failure } = await transact('debit', debitOf(request));
      // With nothing for the payer to do, the way back asks for the status.
      const needsNoPage = reply.returnType === 'FINISHED' || reply.returnType === 'PENDING';
      const page = v.is(SecurePage, reply.redirectUrl) && reply.redirectUrl;
      const redirectUrl = needsNoPage ? request.returnUrl : page;
      if (!reply.success || !redirectUrl) throw failure;
      return { redirectUrl, gatewayReference: reply.uuid };
    },

    async getPayment({ id }) {
      const reply = await findTransaction(id);
      return reply ? paymentStateOf(reply) : { state: 'open' };
    },

    async refund(request) {
      const { reply, failure } = await transact('refund', {
        ...transactionOf(request),
        referenceUuid: request.payment.gatewayReference,
      });
      if (reply.success && reply.returnType === 'FINISHED') {
        return { state: 'completed', gatewayReference: reply.uuid };
      }
      if (reply.success) return { state: 'pending' };
      if (isDecline(reply)) return failedRefund(reply);

      // Any other error speaks only for this request: an earlier one with its ID may have gone through.
      const known = await getRefund(request);
      if (known) return known;
      if (REFUSAL_CODES.includes(errorOf(reply).code)) return failedRefund(reply);
      throw failure;
    },

    getRefund,
    isAuthentic: (callback) => !callbackSecret || isSignedWith(callbackSecret, callback),
  };
}
