import { orderEndpoints, payerEndpoints } from '@tajir/contracts';
import { addDays, chargeableUnit, dayInZone, toDecimal } from '@tajir/domain';
import fc from 'fast-check';
import { randomUUID } from 'node:crypto';
import { expect, vi } from 'vitest';
import { expireOrdersJob } from '../../src/modules/invoicing';
import { runJobAfter } from '../support/order-steps';
import { comeBack, refund, tokenOf } from '../support/payment-steps';
import { minorOf } from '../support/stand-in-gateway';

// A step is plain data, so that a failure prints as a story. It picks records by their place,
// newest first, and the server may well refuse it.

const place = fc.constantFrom(0, 0, 0, 1, 1, 2);
const lines = fc.array(
  fc.record({ product: fc.nat(1), quantity: fc.integer({ min: 1, max: 4 }) }),
  {
    minLength: 1,
    maxLength: 3,
  },
);
const terms = {
  lines,
  discountValue: fc.constantFrom('0', '12.5', '33'),
  taxValue: fc.constantFrom('0', '7'),
  isDueSoon: fc.boolean(),
};
const news = fc.constantFrom('return', 'return', 'callback', 'callbacks', 'late', 'none');

const step = (weight, does, fields = {}) => ({
  weight,
  arbitrary: fc.record({ does: fc.constant(does), ...fields }, { noNullPrototype: true }),
});

const ORDER = step(5, 'order', terms);

const anyStep = fc.oneof(
  ORDER,
  step(2, 'edit', { place, ...terms }),
  step(1, 'cancel', { place }),
  step(1, 'delete', { place }),
  step(1, 'expire'),
  step(1, 'cash', { place }),
  step(1, 'resend', { place }),
  step(3, 'merge', { place }),
  step(3, 'openGateway', { place }),
  step(3, 'finishAtGateway', { place, outcome: fc.constantFrom('pay', 'pay', 'decline'), news }),
  step(4, 'payAtOnce', { place, news }),
  step(6, 'refund', {
    place,
    percent: fc.constantFrom(10n, 35n, 60n, 100n, 101n),
    mishap: fc.constantFrom('none', 'none', 'drop', 'error', 'decline', 'pend'),
    times: fc.constantFrom(1, 2),
  }),
);

export const stories = fc
  .tuple(ORDER.arbitrary, ORDER.arbitrary, fc.array(anyStep, { minLength: 25, maxLength: 25 }))
  .map(([first, second, rest]) => [first, second, ...rest]);

export const OPENING_STOCK = 25;

/** One customer and two products of their own, and what can be done with them. */
export async function beginTrade(server, shop, gateway, currency) {
  const customer = await shop.addCustomer();
  const products = [];
  for (const salePrice of currency === 'IQD' ? ['12750', '333'] : ['19.99', '0.35']) {
    products.push(await shop.addProduct({ currency, salePrice, stock: OPENING_STOCK }));
  }
  const [orders, attempts, lateCallbacks] = [[], [], []];
  const pick = (records, at) => records.at(-1 - (at % records.length));
  const readOrders = () => Promise.all(orders.map(shop.readOrder));

  const termsOf = ({ lines, discountValue, taxValue, isDueSoon }) => ({
    customerId: customer.id,
    items: lines.map(({ product, quantity }) => ({ itemId: products[product].id, quantity })),
    discountValue,
    taxValue,
    notificationType: 'none',
    expiresOn: addDays(dayInZone(new Date(), 'Asia/Baghdad'), isDueSoon ? 1 : 60),
  });

  /** Mostly a pending order, since little can be done to any other. */
  async function orderAt(place) {
    const filters = { customerId: { eq: customer.id }, status: { eq: 'PENDING' } };
    const { data } = await shop.ok(orderEndpoints.listOrders, { query: { filters } });
    return data[place] ?? pick(orders, place);
  }

  async function readPayments() {
    const all = (await readOrders()).flatMap(({ payments }) => payments);
    return [...new Map(all.map((payment) => [payment.id, payment])).values()];
  }

  async function openGateway({ place }) {
    const { link } = await shop.readOrder(await orderAt(place));
    const answer = await shop.call(payerEndpoints.startPayment, { params: tokenOf(link) });
    if (answer.status === 200) attempts.push(gateway.attemptAt(answer.body.redirectUrl));
    return answer;
  }

  async function finishAtGateway({ place, outcome, news }) {
    const id = pick(attempts, place);
    // A gateway that has failed a payment for good does not go back on it.
    if (gateway.payments.get(id)?.status !== 'open') return undefined;

    // This one still says that the payment is pending.
    if (news === 'late') lateCallbacks.push(gateway.prepareCallback(id));
    gateway[outcome](id);
    if (news === 'late') lateCallbacks.push(gateway.prepareCallback(id));
    if (news === 'return') return comeBack(shop, id);
    if (news === 'callbacks') {
      await Promise.all([gateway.sendCallback(id), comeBack(shop, id), gateway.sendCallback(id)]);
    }
    if (news === 'callback') {
      await gateway.sendCallback(id);
      // A job follows it up. Not waiting would make one seed tell different stories.
      const attempt = server.db
        .selectFrom('payment_attempts')
        .select('status')
        .where('id', '=', id);
      await vi.waitUntil(async () => (await attempt.executeTakeFirst()).status !== 'OPEN', 30_000);
    }
    return undefined;
  }

  const steps = {
    async order(step) {
      const answer = await shop.tryOrder(termsOf(step));
      if (answer.status === 201) orders.push(answer.body);
      return answer;
    },
    edit: async (step) => shop.tryChange(await orderAt(step.place), termsOf(step)),
    cancel: async ({ place }) => shop.tryChange(await orderAt(place), { status: 'CANCELED' }),
    delete: async ({ place }) => shop.tryDelete(await orderAt(place)),
    expire: () => runJobAfter(server, expireOrdersJob, 2),
    cash: async ({ place }) => shop.tryCash(await orderAt(place)),
    resend: async ({ place }) => shop.tryResend(await orderAt(place)),
    merge: async ({ place }) => shop.tryMerge([await orderAt(place), await orderAt(place ? 0 : 1)]),
    openGateway,
    finishAtGateway,

    async payAtOnce(step) {
      const answer = await openGateway(step);
      return answer.status === 200
        ? finishAtGateway({ ...step, place: 0, outcome: 'pay' })
        : answer;
    },

    async refund({ place, percent, mishap, times }) {
      const payment = pick(await readPayments(), place);
      if (!payment) return undefined;
      const share = pick(payment.allocations, place) ?? payment;
      const unit = chargeableUnit(currency);
      const minor = ((minorOf(share.amount, currency) * percent) / 100n / unit || 1n) * unit;
      const fits = minor <= minorOf(share.refundable, currency);
      if (fits && payment.method === 'card' && mishap !== 'none') gateway.next('refund', mishap);

      const fields = { orderId: share.orderId, key: randomUUID() };
      const send = () =>
        refund(shop, { referenceUuid: payment.id }, toDecimal(minor, currency), fields);
      const [answer] = await Promise.all(Array.from({ length: times }, send));
      expect(answer.body.code === 'REFUND_TOO_LARGE').toBe(!fits);
      return answer;
    },
  };

  return {
    products,
    readOrders,
    readPayments,
    async take(step) {
      const answer = await steps[step.does](step);
      expect(answer?.status ?? 200).toBeLessThan(500);
    },
    sendLateCallbacks: () => Promise.all(lateCallbacks.map((send) => send())),
  };
}
