import { sumOf } from '@tajir/domain';
import fc from 'fast-check';
import { afterAll, expect, it } from 'vitest';
import { checkAttemptsJob, settleRefundsJob } from '../../src/modules/payments';
import { startIxopayServer } from '../support/ixopay-server';
import { openShop, runJobAfter } from '../support/order-steps';
import { minorOf } from '../support/stand-in-gateway';
import { useTestServer } from '../support/test-server';
import { beginTrade, OPENING_STOCK, stories } from './random-trade';

// fast-check prints the seed and the story of a failure. Shrinking would replay it for minutes.
const RUNS = {
  seed: Number(process.env.PROPERTY_SEED ?? 20270301),
  numRuns: Number(process.env.PROPERTY_RUNS ?? 8),
  endOnFailure: true,
  unbiased: true,
};

const SURCHARGES = [
  { currency: 'IQD', type: 'percentage', value: '1.75' },
  { currency: 'USD', type: 'amount', value: '0.31' },
];

const gateway = await startIxopayServer();
const server = useTestServer(gateway.serverSettings);
afterAll(gateway.stop);

const total = (records, currency) => sumOf(records.map(({ amount }) => minorOf(amount, currency)));
const isCompleted = ({ status }) => status === 'COMPLETED';

/** The gateway makes up its mind, and the jobs find whatever nobody reported. */
async function letTheDustSettle(trade) {
  const undecided = [...gateway.refunds.values()].filter(({ status }) => status === 'pending');
  for (const [index, { id }] of undecided.entries()) {
    gateway.finishRefund(id, index % 2 ? 'declined' : 'completed');
  }
  await runJobAfter(server, checkAttemptsJob, 0.01);
  await runJobAfter(server, settleRefundsJob, 0.01);
  await trade.sendLateCallbacks();
}

function expectRefundsWithin({ amount, currency, allocations, refunds, flag }) {
  const live = refunds.filter(({ status }) => status !== 'FAILED');
  expect(total(live, currency)).toBeLessThanOrEqual(minorOf(amount, currency));
  expect(total(allocations, currency)).toBe(flag ? 0n : minorOf(amount, currency));

  for (const share of allocations) {
    const own = live.filter(({ orderId }) => orderId === share.orderId);
    expect(total(own, currency)).toBeLessThanOrEqual(minorOf(share.amount, currency));
  }
}

function expectStatusToFollowMoney({ id, status, payments, currency }) {
  const shares = payments.flatMap(({ allocations }) => allocations);
  const share = shares.find(({ orderId }) => orderId === id);
  if (!share) return expect(['PENDING', 'CANCELED', 'EXPIRED']).toContain(status);

  const refunded = minorOf(share.refunded, currency);
  const inPart = refunded > 0n ? 'PARTIALLY_REFUNDED' : 'PAID';
  return expect(status).toBe(share.refunded === share.amount ? 'REFUNDED' : inPart);
}

async function expectStockConserved(shop, products, orders) {
  const holding = orders.filter(({ status }) => !['CANCELED', 'EXPIRED'].includes(status));
  for (const product of products) {
    const held = holding.flatMap(({ items }) => items).filter((line) => line.itemId === product.id);
    const sold = held.reduce((sum, { quantity }) => sum + quantity, 0);
    expect((await shop.stockOf(product)) + sold).toBe(OPENING_STOCK);
  }
}

it("conserves stock, refunds no more than was paid, and keeps the gateway's books", async () => {
  const shop = await openShop(server, { gateway, surcharges: SURCHARGES });
  const seen = [];

  const property = fc.asyncProperty(
    fc.constantFrom('IQD', 'USD'),
    stories,
    async (currency, story) => {
      const before = gateway.totals(currency);
      const trade = await beginTrade(server, shop, gateway, currency);
      for (const step of story) await trade.take(step);
      await letTheDustSettle(trade);

      const [orders, payments] = [await trade.readOrders(), await trade.readPayments()];
      await expectStockConserved(shop, trade.products, orders);
      orders.forEach(expectStatusToFollowMoney);
      payments.forEach(expectRefundsWithin);

      const byCard = payments.filter(({ method }) => method === 'card');
      const refunds = byCard.flatMap((payment) => payment.refunds);
      expect(refunds.map(({ status }) => status)).not.toContain('PENDING');
      expect(gateway.totals(currency)).toEqual({
        charged: before.charged + total(byCard, currency),
        refunded: before.refunded + total(refunds.filter(isCompleted), currency),
      });

      seen.push(
        ...[...orders, ...refunds].map(({ status }) => status),
        ...payments.map((it) => it.flag ?? (it.allocations.length > 1 ? 'merged' : it.method)),
      );
    },
  );
  await fc.assert(property, RUNS);

  // Stories in which nothing happened would prove nothing.
  const kinds = ['card', 'cash', 'merged', 'dead_link', 'EXPIRED', 'COMPLETED', 'FAILED'];
  expect(kinds.filter((kind) => !seen.includes(kind))).toEqual([]);
}, 600_000);
