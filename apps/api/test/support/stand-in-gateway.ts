import { decimalsOf, sumOf } from '@tajir/domain';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { text as readText } from 'node:stream/consumers';

/** Kept apart from the product's own reading of amounts, so that a fault there shows. */
export function minorOf(decimal: string, currency: string): bigint {
  const [whole, fraction = ''] = decimal.split('.');
  return BigInt(whole + fraction.padEnd(decimalsOf(currency), '0'));
}

export const basicAuth = (user, password) => `Basic ${btoa(`${user}:${password}`)}`;

/** A gateway's own books. Each entry has `id`, `amount` (as sent), `currency` and `status`. */
export function createBooks() {
  /** By Tajir's attempt ID. The status is open, paid, declined, canceled or expired. */
  const payments = new Map();
  /** By Tajir's refund ID, with `paymentId`. The status is pending, completed or declined. */
  const refunds = new Map();
  const lagging = new Set();

  const totalOf = (entries, matches) =>
    sumOf([...entries.values()].filter(matches).map((it) => minorOf(it.amount, it.currency)));

  const refundedOf = (paymentId) =>
    totalOf(refunds, (refund) => refund.paymentId === paymentId && refund.status !== 'declined');

  return {
    payments,
    refunds,
    /** What a status call finds. */
    lookUp: (id) => (lagging.delete(id) ? undefined : (payments.get(id) ?? refunds.get(id))),
    lagOnce: (id) => lagging.add(id),
    /** Whether a payment has this much left to refund. */
    covers: (payment, amount) =>
      refundedOf(payment.id) + minorOf(amount, payment.currency) <=
      minorOf(payment.amount, payment.currency),
    /** In minor units. */
    totals: (currency) => ({
      charged: totalOf(payments, (it) => it.currency === currency && it.status === 'paid'),
      refunded: totalOf(refunds, (it) => it.currency === currency && it.status === 'completed'),
    }),
  };
}

function send(response, { status = 200, body, headers }) {
  response.writeHead(status, { 'content-type': 'application/json', ...headers });
  response.end(typeof body === 'string' ? body : JSON.stringify(body));
}

function deferred() {
  let resolve;
  return { promise: new Promise((done) => (resolve = done)), resolve };
}

/**
 * What the stand-ins for IXOPAY and MPGS have in common. `protocol` speaks for one of them:
 *
 *   operationOf(request)          `start`, `status` or `refund`
 *   answer(request, verdict)      acts on the books, and gives `{status, body}`
 *   callbackOf(entry, options)    `{headers, body}`; with `isForged`, under a wrong secret
 */
export async function startStandIn(books, protocol, account) {
  const requests = [];
  const mishaps = { start: [], status: [], refund: [] };
  let outage;

  async function serve(request, response) {
    const { kind, reached, released } = outage ?? mishaps[request.operation].shift() ?? {};
    if (kind === 'error') return send(response, { status: 504, body: '<h1>Gateway Timeout</h1>' });
    if (kind === 'silence') return reached?.resolve();
    if (typeof kind === 'object') return send(response, kind);

    const answer = protocol.answer(request, kind);
    reached?.resolve();
    if (kind === 'drop') return response.destroy();
    if (kind === 'hold') await released.promise;
    send(response, answer);
  }

  const server = createServer(async (incoming, response) => {
    const { method, url, headers } = incoming;
    const text = await readText(incoming).catch(() => undefined);
    if (text === undefined) return;

    const request = { method, url, headers, text, body: text ? JSON.parse(text) : undefined };
    requests.push({ ...request, operation: protocol.operationOf(request) });
    await serve(requests.at(-1), response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const address = `http://127.0.0.1:${server.address().port}`;

  function finish(id, outcome) {
    const payment = books.payments.get(id);
    if (payment.status !== 'paid') Object.assign(payment, outcome);
  }

  return {
    address,
    /** For the server under test. */
    serverSettings: { GATEWAY_ORIGINS: address },
    /** The body that sets a merchant up on this gateway. */
    account: { ...account, address },
    payments: books.payments,
    refunds: books.refunds,
    totals: books.totals,
    /** The next status call about this ID finds nothing, as on a gateway that is behind. */
    lagOnce: books.lagOnce,
    requests,
    requestsFor: (operation) => requests.filter((request) => request.operation === operation),

    /** The ID of the attempt whose page this is. */
    attemptAt: (redirectUrl) =>
      [...books.payments.values()].find(({ pageId }) => redirectUrl.includes(pageId)).id,
    /** `changes` can make the gateway take another `amount` than it was asked for. */
    pay: (id, changes = {}) => finish(id, { ...changes, status: 'paid' }),
    decline: (id) => finish(id, { status: 'declined' }),
    cancel: (id) => finish(id, { status: 'canceled' }),
    expire: (id) => finish(id, { status: 'expired' }),
    /** Ends a pending refund as `completed` or `declined`. */
    finishRefund: (id, status) => Object.assign(books.refunds.get(id), { status }),

    /** Comes back from the gateway's page, as the payer's browser would. */
    returnPayer: (id) => fetch(books.payments.get(id).returnUrl, { redirect: 'manual' }),

    /** Words a callback about a payment or a refund now. Call the result to send it, at any time. */
    prepareCallback(id, options = {}) {
      const entry = books.payments.get(id) ?? books.refunds.get(id);
      const callback = protocol.callbackOf(entry, options);
      return async () => {
        const response = await fetch(entry.callbackUrl, { method: 'POST', ...callback });
        return { status: response.status, text: await response.text() };
      };
    },
    sendCallback(id, options?) {
      return this.prepareCallback(id, options)();
    },

    /**
     * Queues what befalls the next call of an operation:
     *
     *   'error', 'silence'   does nothing, and answers 504 or never
     *   {status, body}       does nothing, and answers this
     *   'drop', 'hold'       acts, then hangs up or answers only on `release()`
     *   'decline', 'pend'    declines a refund, or leaves it pending
     *
     * `reached` resolves once the gateway has acted, or fallen silent.
     */
    next(operation, kind) {
      const mishap = { kind, reached: deferred(), released: deferred() };
      mishaps[operation].push(mishap);
      return { reached: mishap.reached.promise, release: mishap.released.resolve };
    },
    /** While it is down, every call is answered 504. */
    setDown(isDown) {
      outage = isDown ? { kind: 'error' } : undefined;
    },

    stop() {
      server.closeAllConnections();
      return once(server.close(), 'close');
    },
  };
}
