import { randomBytes, randomInt } from 'node:crypto';
import { basicAuth, createBooks, startStandIn } from './stand-in-gateway';

const ACCOUNT = {
  gateway: 'mpgs',
  username: 'TEST001',
  password: 'the-mpgs-api-password',
  callbackSecret: 'the-mpgs-notification-secret-32c',
};

const BASE = `/api/rest/version/100/merchant/${ACCOUNT.username}`;
const ORDER_PATH = /^\/order\/([^/]+)(?:\/transaction\/([^/]+))?$/;

const OUTCOMES = {
  paid: ['SUCCESS', 'APPROVED'],
  completed: ['SUCCESS', 'APPROVED'],
  pending: ['PENDING', 'PENDING'],
  declined: ['FAILURE', 'DECLINED'],
  canceled: ['FAILURE', 'CANCELLED'],
};

const invalid = (explanation, field?, status = 400) => ({
  status,
  body: { result: 'ERROR', error: { cause: 'INVALID_REQUEST', explanation, field } },
});

/** Amounts go out as JSON numbers, with decimals that were never sent. */
function toJson(value) {
  return JSON.stringify(value).replace(
    /"(amount|total\w+Amount)":"([\d.]+)"/g,
    (_, name, amount) => `"${name}":${amount.includes('.') ? amount : `${amount}.00`}`,
  );
}

const isAmount = (amount) => typeof amount === 'string' && /^(?=.{1,14}$)\d+(\.\d+)?$/.test(amount);
const fits = (text, maxLength) => text?.length >= 1 && text.length <= maxLength;

function invalidFieldOf({ apiOperation, interaction, order }) {
  if (apiOperation !== 'INITIATE_CHECKOUT') return 'apiOperation';
  if (interaction.operation !== 'PURCHASE') return 'interaction.operation';
  if (!fits(interaction.merchant.name, 40)) return 'interaction.merchant.name';
  if (interaction.timeout < 600 || interaction.timeout > 1800) return 'interaction.timeout';
  if (!fits(order.id, 40)) return 'order.id';
  if (!fits(order.description, 127)) return 'order.description';
  if (!isAmount(order.amount)) return 'order.amount';
  return /^[A-Z]{3}$/.test(order.currency) ? undefined : 'order.currency';
}

function transactionOf({ id, paymentId, amount, currency, receipt, status }) {
  const [result, gatewayCode] = OUTCOMES[status] ?? OUTCOMES.pending;
  const kind = paymentId
    ? { id, type: 'REFUND' }
    : { id: '1', type: 'PAYMENT', authorizationCode: '004217' };
  return {
    result,
    response: { gatewayCode },
    transaction: { ...kind, amount, currency, receipt },
    order: { id: paymentId ?? id },
    sourceOfFunds: { provided: { card: { number: '512345xxxxxx0008', brand: 'MASTERCARD' } } },
  };
}

const AUTHENTICATION = {
  result: 'SUCCESS',
  response: { gatewayCode: 'APPROVED' },
  transaction: { id: 'check', type: 'AUTHENTICATION' },
};

function callbackOf(entry, { isForged }) {
  const secret = isForged ? 'a guess' : ACCOUNT.callbackSecret;
  return {
    headers: { 'content-type': 'application/json', 'x-notification-secret': secret },
    body: toJson(transactionOf(isForged ? { ...entry, status: 'paid' } : entry)),
  };
}

/** A stand-in for Mastercard Gateway on loopback, written from its documentation. */
export function startMpgsServer() {
  const books = createBooks();
  const newReceipt = () => String(randomInt(10 ** 12)).padStart(12, '0');

  function initiateCheckout(body) {
    const field = invalidFieldOf(body);
    if (field) return invalid('Value is invalid', field);

    const { id, amount, currency, notificationUrl: callbackUrl } = body.order;
    if (books.payments.get(id)?.status === 'paid') return invalid('Already paid', 'order.id');
    const pageId = `SESSION${randomBytes(12).toString('hex').toUpperCase()}`;
    const { returnUrl } = body.interaction;
    const entry = { id, amount, currency, callbackUrl, returnUrl, pageId, receipt: newReceipt() };
    books.payments.set(id, { ...entry, status: 'open' });
    return { status: 201, body: { result: 'SUCCESS', session: { id: pageId } } };
  }

  function orderOf(payment) {
    const { id, amount, currency } = payment;
    const isPaid = payment.status === 'paid';
    const refunds = [...books.refunds.values()].filter(({ paymentId }) => paymentId === id);
    return {
      id,
      amount,
      currency,
      result: 'SUCCESS',
      status: isPaid ? 'CAPTURED' : 'FAILED',
      totalCapturedAmount: isPaid ? amount : '0',
      transaction: [AUTHENTICATION, ...[payment, ...refunds].map(transactionOf)],
    };
  }

  function refund(payment, id, body, verdict) {
    const { amount, currency } = body.transaction;
    if (body.apiOperation !== 'REFUND' || body.sourceOfFunds) return invalid('No', 'apiOperation');
    // Whether a repeat gets the first reply is not documented, so this takes the harder way.
    if (books.refunds.has(id)) return invalid('The transaction has already been processed');
    if (currency !== payment.currency) return invalid('Value is invalid', 'transaction.currency');
    if (!isAmount(amount) || payment.status !== 'paid' || !books.covers(payment, amount)) {
      return invalid('The refund exceeds the captured amount', 'transaction.amount');
    }

    const status = { decline: 'declined', pend: 'pending' }[verdict] ?? 'completed';
    const { id: paymentId, callbackUrl } = payment;
    const entry = { id, paymentId, amount, currency, callbackUrl, receipt: newReceipt(), status };
    books.refunds.set(id, entry);
    return { status: 201, body: toJson(transactionOf(entry)) };
  }

  function answer({ method, url, headers, body }, verdict) {
    const authorization = basicAuth(`merchant.${ACCOUNT.username}`, ACCOUNT.password);
    if (headers.authorization !== authorization || !url.startsWith(BASE)) {
      return invalid('Invalid credentials.', undefined, 401);
    }
    const path = url.slice(BASE.length);
    if (method === 'POST' && path === '/session') return initiateCheckout(body);

    const [, orderId, transactionId] = ORDER_PATH.exec(path) ?? [];
    const payment = books.payments.get(orderId);
    // An order exists only once its payer has tried a card.
    if (!OUTCOMES[payment?.status]) return invalid(`Unable to find order = ${orderId}`);
    if (method === 'PUT') return refund(payment, transactionId, body, verdict);
    if (!transactionId) return { body: toJson(orderOf(payment)) };

    const known = books.lookUp(transactionId);
    return known ? { body: toJson(transactionOf(known)) } : invalid('Unable to find transaction');
  }

  const operationOf = ({ method }) => ({ POST: 'start', PUT: 'refund' })[method] ?? 'status';
  return startStandIn(books, { operationOf, answer, callbackOf }, ACCOUNT);
}
