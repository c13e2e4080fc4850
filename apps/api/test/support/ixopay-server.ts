import { createHash, createHmac, randomBytes } from 'node:crypto';
import { basicAuth, createBooks, startStandIn } from './stand-in-gateway';

const ACCOUNT = {
  gateway: 'ixopay',
  username: 'tajir-api-user',
  password: 'the-ixopay-password',
  apiKey: 'the-ixopay-api-key',
  callbackSecret: 'the-ixopay-shared-secret',
};

const PATH = /^\/api\/v3\/(?:transaction|status)\/([^/]+)\/(\w+)(?:\/([^/]+))?$/;
const OPERATIONS = { debit: 'start', refund: 'refund' };

const CARD = { _TYPE: 'cardData', type: 'visa', firstSixDigits: '450875', lastFourDigits: '1019' };

const STATUSES = { open: 'REDIRECT', pending: 'PENDING', paid: 'SUCCESS', completed: 'SUCCESS' };
const ERRORS = {
  declined: { code: 2003, message: 'The transaction was declined' },
  canceled: { code: 2002, message: 'The customer cancelled' },
  unanswered: { code: 3001, message: 'Timeout' },
  expired: { code: 2005, message: 'The transaction expired' },
};

const refusal = (status, errorCode, errorMessage) => ({
  status,
  body: { success: false, errorCode, errorMessage },
});

function signatureOf(secret, { method, text, contentType, date, path, bodyHash = 'sha512' }) {
  const hash = createHash(bodyHash).update(text).digest('hex');
  const lines = [method, hash, contentType, date, path].join('\n');
  return createHmac('sha512', secret).update(lines).digest('base64');
}

function isBadlySigned({ method, url: path, headers, text }) {
  const { 'content-type': contentType, date, 'x-signature': signature } = headers;
  const parts = { method, text, contentType, date, path };
  return signature !== undefined && signature !== signatureOf(ACCOUNT.callbackSecret, parts);
}

function invalidFieldOf({ merchantTransactionId, amount, currency, description, callbackUrl }) {
  if (!/^.{1,50}$/.test(merchantTransactionId ?? '')) return 'merchantTransactionId';
  if (typeof amount !== 'string' || !/^\d{1,10}(\.\d{1,3})?$/.test(amount)) return 'amount';
  if (!/^[A-Z]{3}$/.test(currency)) return 'currency';
  if (description?.length > 255) return 'description';
  return callbackUrl?.length > 4096 ? 'callbackUrl' : undefined;
}

function factsOf({ id, uuid, amount, currency, paymentId, status }) {
  return {
    uuid,
    merchantTransactionId: id,
    transactionType: paymentId ? 'REFUND' : 'DEBIT',
    amount,
    currency,
    returnData: status === 'paid' ? CARD : undefined,
  };
}

function callbackOf(entry, { isForged, bodyHash }) {
  const error = ERRORS[entry.status];
  const result = STATUSES[entry.status] === 'SUCCESS' || isForged ? 'OK' : 'PENDING';
  const text = JSON.stringify({ result: error ? 'ERROR' : result, ...factsOf(entry), ...error });
  const { pathname, search } = new URL(entry.callbackUrl);
  const [contentType, date] = ['application/json; charset=utf-8', new Date().toUTCString()];
  const parts = { method: 'POST', text, contentType, date, path: pathname + search, bodyHash };
  const signature = signatureOf(isForged ? 'a guess' : ACCOUNT.callbackSecret, parts);
  return { headers: { 'content-type': contentType, date, 'x-signature': signature }, body: text };
}

/** A stand-in for IXOPAY's Transaction API on loopback, written from its documentation. */
export function startIxopayServer() {
  const books = createBooks();
  const find = (id) => books.payments.get(id) ?? books.refunds.get(id);

  function debit(entry, { successUrl }, { host }) {
    const { id, uuid } = entry;
    books.payments.set(id, { ...entry, status: 'open', pageId: uuid, returnUrl: successUrl });
    const redirectUrl = `http://${host}/redirect/${uuid}`;
    return { body: { success: true, uuid, returnType: 'REDIRECT', redirectUrl } };
  }

  function refund(entry, { referenceUuid }, verdict) {
    const { id, uuid, amount, currency } = entry;
    const payment = [...books.payments.values()].find((it) => it.uuid === referenceUuid);
    if (payment?.status !== 'paid' || payment.currency !== currency) {
      return refusal(422, 1002, 'referenceUuid: no such payment');
    }
    if (!books.covers(payment, amount)) return refusal(422, 1002, 'amount: more than is left');

    const status = { decline: 'declined', pend: 'pending' }[verdict] ?? 'completed';
    books.refunds.set(id, { ...entry, paymentId: payment.id, status });
    if (status === 'declined') {
      const errors = [{ errorCode: ERRORS.declined.code, errorMessage: ERRORS.declined.message }];
      return { body: { success: false, uuid, returnType: 'ERROR', errors } };
    }
    const returnType = status === 'pending' ? 'PENDING' : 'FINISHED';
    return { body: { success: true, uuid, returnType } };
  }

  function statusOf(entry) {
    if (!entry) return refusal(200, 8001, 'Transaction not found');
    const transactionStatus = STATUSES[entry.status] ?? 'ERROR';
    const errors = ERRORS[entry.status] && [ERRORS[entry.status]];
    return { body: { success: true, transactionStatus, ...factsOf(entry), errors } };
  }

  function answer(request, verdict) {
    const { method, url, headers, body } = request;
    const [, apiKey, action, askedId] = PATH.exec(url) ?? [];
    const isKnown = headers.authorization === basicAuth(ACCOUNT.username, ACCOUNT.password);
    if (!isKnown || apiKey !== ACCOUNT.apiKey) return refusal(401, 1001, `No access to ${url}`);
    if (isBadlySigned(request)) return refusal(400, 1004, 'Signature invalid');
    if (method === 'GET' && action === 'getByMerchantTransactionId')
      return statusOf(books.lookUp(askedId));
    if (method !== 'POST' || !OPERATIONS[action]) return { status: 404, body: 'Not Found' };

    const field = invalidFieldOf(body);
    if (field) return refusal(422, 1002, `${field}: invalid`);
    const { merchantTransactionId: id, amount, currency, callbackUrl } = body;
    if (find(id)) return refusal(400, 3004, `The transaction ID '${id}' already exists`);

    const entry = { id, uuid: randomBytes(10).toString('hex'), amount, currency, callbackUrl };
    return action === 'debit' ? debit(entry, body, headers) : refund(entry, body, verdict);
  }

  const operationOf = ({ url }) => OPERATIONS[PATH.exec(url)?.[2]] ?? 'status';
  return startStandIn(books, { operationOf, answer, callbackOf }, ACCOUNT);
}
