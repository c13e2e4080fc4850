import { dashboardEndpoints, orderEndpoints, transactionEndpoints } from '@tajir/contracts';
import { addDays, dayInZone } from '@tajir/domain';
import { beforeAll, describe, expect, it } from 'vitest';
import { linesOf, openShop } from '../support/order-steps';
import { fixture, importFile, importRows } from '../support/seed';
import { useTestServer } from '../support/test-server';

const server = useTestServer();
const BOOKS = '100000003';
const MARCH = { from: '2027-03-01', to: '2027-03-31' };

let admin;

beforeAll(async () => {
  admin = await server.signIn('admin@bank.example');
});

const dashboardOf = (user, body = {}) => user.ok(dashboardEndpoints.getDashboard, { body });
const dinarsOf = async (user, body?) => (await dashboardOf(user, body)).currencies[0];
const importLines = (...lines) => importFile(server, Buffer.from(lines.join('\n')));

describe('figures', () => {
  beforeAll(() => importFile(server, fixture('settlement/clean.csv')));

  it.each([
    {},
    { from: '2025-03-10', to: '2025-03-12' },
    { from: '2025-03-10', to: '2025-03-12', dateBasis: 'settlement' },
    { from: '2024-11-20', to: '2025-03-15' },
  ])("are each the list's totals for %j", async (criteria) => {
    const { currencies, previousPeriod } = await dashboardOf(admin, {
      merchantId: BOOKS,
      ...criteria,
    });
    expect(currencies.map(({ currency }) => currency)).toEqual(['IQD', 'USD']);

    for (const { currency, totals, previousTotals, series, outlets } of currencies) {
      const zero = currency === 'IQD' ? '0.000' : '0.00';
      async function listed({ from, to }, filters = {}) {
        // A filter on the amount makes the list add up its rows, and not the same roll-ups.
        const everyRow = { currency: { eq: currency }, amount: { gte: '-999999999' }, ...filters };
        const body = { merchantId: BOOKS, ...criteria, from, to, filters: everyRow, limit: 1 };
        const page = await admin.ok(transactionEndpoints.listMerchantTransactions, { body });
        const { rows = 0, gross = zero, fee = zero, net = zero } = page.totals[0] ?? {};
        return { rows, gross, fee, net };
      }

      expect(totals).toMatchObject({
        ...(await listed(criteria)),
        sales: (await listed(criteria, { type: { eq: 'sale' } })).gross,
        refunds: (await listed(criteria, { type: { eq: 'refund' } })).gross,
      });
      if (previousPeriod) expect(previousTotals).toMatchObject(await listed(previousPeriod));
      for (const point of series.slice(0, 5)) {
        expect(point).toMatchObject(await listed(point));
        if (point.previous) expect(point.previous).toMatchObject(await listed(point.previous));
      }
      for (const outlet of outlets) {
        expect(outlet).toMatchObject(await listed(criteria, { outletId: { eq: outlet.outletId } }));
      }
      for (const parts of [series, outlets]) {
        expect(parts.reduce((count, { rows }) => count + rows, 0)).toBe(totals.rows);
      }
    }
  });

  it('part the types, and rank outlets by their sales', async () => {
    await importRows(server, 'TYPES', [
      { amount: '9000', mdr: '90.5' },
      { amount: '12000', outletId: 'TYPES-B' },
      { amount: '-5000', outletId: 'TYPES-B', type: 'Refund' },
      { amount: '-700', type: 'Chargeback' },
      { amount: '200', type: 'Chargeback reversal' },
    ]);
    const { totals, outlets } = await dinarsOf(admin, { merchantId: 'TYPES' });

    expect(totals).toEqual({
      rows: 5,
      sales: '21000.000',
      refunds: '-5000.000',
      chargebacks: '-500.000',
      gross: '15500.000',
      fee: '90.500',
      net: '15409.500',
    });
    expect(outlets.map(({ outletId }) => outletId)).toEqual(['TYPES-B', 'TYPES-A']);
  });

  it("keep currencies apart, and cut days in the institution's zone", async () => {
    const sales = [
      { transactionDate: '2027-02-28T20:59:59.999Z', amount: '7' },
      { transactionDate: '2027-02-28T21:30:00Z', amount: '12750' },
      { transactionDate: '2027-03-31T20:59:59.500Z', amount: '137250' },
      { transactionDate: '2027-03-31T21:00:00Z', amount: '5000' },
      { transactionDate: '2027-03-15T09:00:00Z', amount: '40', currency: 'USD' },
    ].map((sale) => ({ ...sale, settlementDate: '2027-04-04' }));
    await importRows(server, 'EDGES', sales);
    const { currencies } = await dashboardOf(admin, { merchantId: 'EDGES', ...MARCH });
    const daysWithSales = ({ series }) =>
      series.filter(({ rows }) => rows > 0).map(({ from, sales }) => `${from} ${sales}`);

    expect(currencies).toMatchObject([
      { currency: 'IQD', totals: { sales: '150000.000' }, previousTotals: { sales: '7.000' } },
      { currency: 'USD', totals: { sales: '40.00' }, previousTotals: { sales: '0.00' } },
    ]);
    expect(currencies.map(daysWithSales)).toEqual([
      ['2027-03-01 12750.000', '2027-03-31 137250.000'],
      ['2027-03-15 40.00'],
    ]);
    expect(currencies.map(({ series }) => series.length)).toEqual([31, 31]);
  });
});

describe('periods', () => {
  it('with an open end reach no further than the data and today', async () => {
    await importRows(server, 'OPEN', [{}]);
    const period = { from: '2025-06-15', to: dayInZone(new Date(), 'Asia/Baghdad') };

    for (const days of [{}, { from: '1000-01-01' }, { to: '2999-12-31' }]) {
      const dashboard = await dashboardOf(admin, { merchantId: 'OPEN', ...days });
      expect(dashboard).toMatchObject({ period, previousPeriod: null, step: 'month' });
    }
  });

  it('are complete up to the day before the newest transaction', async () => {
    const owner = await server.signIn('owner@fuel.example');
    expect(await dashboardOf(owner)).toMatchObject({ freshness: null, currencies: [] });

    await importRows(server, '100000002', [
      { transactionDate: '2025-06-15T21:30:00Z' },
      { transactionDate: '2099-01-01T00:00:00Z', settlementDate: '2099-01-02' },
    ]);
    expect(await dashboardOf(owner, MARCH)).toMatchObject({
      freshness: { newestAt: '2025-06-15T21:30:00.000Z', completeUpTo: '2025-06-15' },
      currencies: [{ currency: 'IQD', totals: { rows: 0, net: '0.000' } }],
    });
  });
});

describe('a shop with two outlets', () => {
  let shop;

  beforeAll(async () => {
    shop = await openShop(server);
    const { merchantId, outletId, otherOutlet } = shop;
    const tomorrow = addDays(dayInZone(new Date(), 'Asia/Baghdad'), 1);
    await importRows(server, merchantId, [
      { amount: '5000', batchNumber: '7' },
      { amount: '300', settlementDate: tomorrow },
    ]);
    await importLines(
      'Merchant ID,Payout Date,Batch Number,Amount,Currency',
      `${merchantId},2025-06-17,7,5000,IQD`,
      `${merchantId},2025-05-17,6,4000,IQD`,
    );
    await importLines(
      'Merchant ID,Outlet ID,Authorization Date,Type,Status,Amount,Currency,RRN',
      `${merchantId},${outletId},2025-06-15 10:00:00,Sale,Approved,100,IQD,1`,
      `${merchantId},${outletId},2025-06-15 10:01:00,Sale,Declined,100,IQD,2`,
      `${merchantId},${outletId},2025-06-15 10:02:00,Refund,Approved,-100,IQD,3`,
      `${merchantId},${outletId},2025-06-14 10:00:00,Sale,Declined,100,IQD,4`,
      `${merchantId},${otherOutlet.outletId},2025-06-15 10:00:00,Sale,Approved,100,IQD,5`,
    );

    const oil = await shop.addProduct({ sku: 'OIL', name: 'Oil', salePrice: '12500' });
    const tea = await shop.addProduct({ sku: 'TEA', name: 'Tea', salePrice: '3000' });
    const sameTea = await otherOutlet.addProduct({ sku: 'TEA', name: 'Tea', salePrice: '3500' });
    await shop.tryCash(await shop.addOrder({ items: linesOf([oil, 1], [tea, 2]) }));
    await shop.tryCash(await otherOutlet.addOrder({ items: linesOf([sameTea, 4]) }));
    await shop.addOrder({ items: linesOf([oil, 5]) });
  });

  const DAY = { from: '2025-06-15', to: '2025-06-15' };

  it('counts the approvals of sales', async () => {
    expect(await dinarsOf(shop, DAY)).toMatchObject({
      approvals: { attempts: 3, approved: 2 },
      previousApprovals: { attempts: 1, approved: 0 },
    });
  });

  it('has its last payout, and what has settled outside any payout', async () => {
    expect((await dinarsOf(shop, MARCH)).payouts).toMatchObject({
      lastPayout: { date: '2025-06-17', amount: '5000.000' },
      notPaidOut: '2001.000',
    });
  });

  it('ranks the products of paid orders, each of which can be listed', async () => {
    expect((await dinarsOf(shop)).products).toEqual([
      { sku: 'TEA', name: 'Tea', quantity: 6, amount: '20000.000' },
      { sku: 'OIL', name: 'Oil', quantity: 1, amount: '12500.000' },
    ]);
    expect((await dinarsOf(shop, DAY)).products).toEqual([]);
    expect(await dinarsOf(admin, { merchantId: BOOKS })).not.toHaveProperty('products');

    const filters = { sku: { eq: 'OIL' }, status: { in: ['PAID'] } };
    const { data } = await shop.ok(orderEndpoints.listOrders, { query: { filters } });
    expect(data.map(({ total }) => total)).toEqual(['18500.000']);
  });

  it('shows a limited user only their outlet, and a cashier no payouts', async () => {
    const own = [shop.otherOutlet.outletId];
    const managers = await dinarsOf(await shop.hire('manager', own));
    const cashiers = await dinarsOf(await shop.hire('cashier', own));

    expect(managers).toMatchObject({
      totals: { rows: 1, sales: '1000.500' },
      outlets: [{ outletId: own[0] }],
      approvals: { attempts: 1, approved: 1 },
      products: [{ sku: 'TEA', quantity: 4 }],
      payouts: { lastPayout: null, notPaidOut: '1000.500' },
    });
    expect(managers).toEqual(await dinarsOf(shop, { outletId: own[0] }));
    expect(cashiers).toEqual({ ...managers, payouts: undefined });
  });
});
