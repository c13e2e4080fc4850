import {
  authorizationCalls as calls,
  authorizationEndpoints,
  importEndpoints,
  namedReportEndpoints,
} from '@tajir/contracts';
import { LANGUAGES, zoneClock } from '@tajir/domain';
import { beforeAll, describe, expect, it } from 'vitest';
import { MARKET } from '../../src/demo/demo-businesses';
import { OUTLET, paidLink, refund, sandboxOf } from '../support/payment-steps';
import { csvRows, pdfTexts } from '../support/read-exports';
import { addUser, importAuthorizations, importFile } from '../support/seed';
import { useTestServer } from '../support/test-server';

const server = useTestServer();
const SHOP = { merchantId: 'SHOP' };
const declined = { status: 'Declined' };

let admin;

beforeAll(async () => {
  admin = await server.signIn('admin@bank.example');
  await importAuthorizations(server, 'SHOP', [
    { reference: 'paid', amount: '12750', acquirerFee: '127.500', cardNumber: '512345******0008' },
    {
      reference: 'undone',
      type: 'Reversal',
      amount: '-750',
      authorizationDate: '2025-06-15 13:00:00',
    },
    {
      reference: 'poor',
      ...declined,
      amount: '90000',
      acquirerFee: '50',
      responseCode: '51',
      authorizationDate: '2025-06-15 23:59:59',
    },
    {
      reference: 'odd',
      ...declined,
      currency: 'USD',
      amount: '40',
      responseCode: '5C',
      responseMessage: 'Blocked',
      outletId: 'SHOP-B',
      authorizationDate: '2025-06-16 00:00:00',
    },
    {
      reference: 'fuel',
      amount: '34000',
      source: 'QR',
      litres: '42.5',
      pumpNumber: '07',
      outletId: 'SHOP-B',
      authorizationDate: '2025-06-17 08:00:00',
    },
  ]);
});

const list = (body, client = admin) => client.ok(calls.merchant, { body: { ...SHOP, ...body } });
const referencesIn = ({ data }) => data.map(({ reference }) => reference);
const exported = (body, client = admin) =>
  client.ok(namedReportEndpoints.exportReportAsCsv, {
    body: { report: 'authorizations', ...SHOP, ...body },
  });

describe('the list', () => {
  it('counts declined authorizations, but not their money', async () => {
    expect((await list({})).totals).toEqual([
      { currency: 'IQD', rows: 4, gross: '46000.000', fee: '127.500', net: '45872.500' },
      { currency: 'USD', rows: 1, gross: '0.00', fee: '0.00', net: '0.00' },
    ]);
  });

  it.each([
    { from: '2025-06-15', to: '2025-06-15' },
    { from: '2025-06-16', filters: { status: { eq: 'declined' } } },
    { filters: { outletId: { eq: 'SHOP-B' }, source: { eq: 'qr' }, type: { eq: 'sale' } } },
  ])('has the same totals from the roll-up as from the rows for %j', async (criteria) => {
    // A filter on the amount, though it leaves no row out, cannot be answered from the roll-up.
    const filters = { ...criteria.filters, amount: { gte: '-999999999' } };
    const { totals } = await list(criteria);

    expect(totals).not.toHaveLength(0);
    expect(totals).toEqual((await list({ ...criteria, filters })).totals);
  });

  it('takes a reversed import out of its totals', async () => {
    const before = await list({});
    const { id } = await importAuthorizations(server, 'SHOP', [{}, { currency: 'JOD' }]);
    expect((await list({})).totals).toMatchObject([{ rows: 5 }, { rows: 1 }, { rows: 1 }]);

    await admin.ok(importEndpoints.reverseImport, { params: { id }, body: { reason: 'Not ours' } });
    expect(await list({})).toEqual(before);
  });

  it.each([
    [{}, ['fuel', 'odd', 'poor', 'undone', 'paid']],
    [{ sort: 'amount' }, ['undone', 'odd', 'paid', 'fuel', 'poor']],
    [{ from: '2025-06-15', to: '2025-06-15' }, ['poor', 'undone', 'paid']],
    [{ filters: { status: { eq: 'declined' } } }, ['odd', 'poor']],
    [{ filters: { responseMeaning: { in: ['insufficientFunds'] } } }, ['poor']],
    [{ filters: { responseCode: { eq: '5C' } } }, ['odd']],
    [{ filters: { source: { eq: 'qr' } } }, ['fuel']],
    [{ search: '٠٠٠٨' }, ['paid']],
  ])('answers %j', async (body, references) => {
    expect(referencesIn(await list(body))).toEqual(references);
  });

  it('goes by outlet, by several and by terminal', async () => {
    const { listTerminalAuthorizations } = authorizationEndpoints;
    const found = async (endpoint, body) => referencesIn(await admin.ok(endpoint, { body }));

    expect(await found(calls.outlet, { outletId: 'SHOP-B' })).toEqual(['fuel', 'odd']);
    expect(await found(calls.outlets, { outlets: ['SHOP-A', 'SHOP-B'] })).toHaveLength(5);
    expect(await found(listTerminalAuthorizations, { terminalId: 'SHOP-B-1' })).toEqual([
      'fuel',
      'odd',
    ]);
  });

  it('gives staff the whole institution for no body at all', async () => {
    expect(
      referencesIn(await admin.ok(calls.institution, { params: { env: 'demo' } })),
    ).toHaveLength(5);
  });

  it("keeps a cashier to their outlet's rows, in totals and exports too", async () => {
    await addUser(server, 'cashier@shop.example', 'cashier', { ...SHOP, outlets: ['SHOP-B'] });
    const cashier = await server.signIn('cashier@shop.example');

    expect((await list({}, cashier)).totals[0]).toMatchObject({ rows: 1, gross: '34000.000' });
    expect(csvRows(await exported({}, cashier)).map((row) => row.Reference)).toEqual([
      'fuel',
      'odd',
    ]);
  });
});

describe('an export', () => {
  it('explains response codes in either language, and keeps those that it does not know', async () => {
    const body = {
      filters: { status: { eq: 'declined' } },
      columns: ['responseCode', 'responseMeaning'],
    };
    const explained = async (language) =>
      csvRows(await exported({ ...body, language })).map(Object.values);

    expect(await explained('en')).toEqual([
      ['5C', 'Other response'],
      ['51', 'Insufficient funds'],
    ]);
    expect(await explained('ar')).toEqual([
      ['5C', 'استجابة أخرى'],
      ['51', 'الرصيد غير كافٍ'],
    ]);
  });

  it.each(LANGUAGES)('in %s imports again, and adds nothing', async (language) => {
    const before = await list({});
    await importFile(server, await exported({ language }));

    expect(before.data[0]).toMatchObject({ litres: '42.500', pumpNumber: '07' });
    expect(await list({})).toEqual(before);
  });

  it('across the institution says so, and names the merchant of each row', async () => {
    const body = { report: 'authorizations', allMerchants: true };
    const texts = pdfTexts(await admin.ok(namedReportEndpoints.exportReportAsPdf, { body })).map(
      ({ text }) => text,
    );

    expect(texts).toContain('All merchants');
    expect(texts.filter((text) => text === 'Merchant SHOP')).toHaveLength(5);
  });
});

describe('a link payment', () => {
  let owner;

  beforeAll(async () => {
    owner = await server.signIn('owner@market.example');
  });

  const rowsOf = async (rrn) =>
    (
      await list(
        { merchantId: MARKET.code, filters: { rrn: { eq: rrn } }, sort: 'authorizationDate' },
        owner,
      )
    ).data;

  async function pay() {
    const link = await paidLink(owner, sandboxOf(owner));
    const { data } = await list({ merchantId: MARKET.code, limit: 1 }, owner);
    return { link, sale: data[0] };
  }

  function deliverCopy({ rrn, amount, authorizationDate }, { minutesEarlier = 1, ...fields } = {}) {
    const madeAt = new Date(Date.parse(authorizationDate) - minutesEarlier * 60_000);
    return importAuthorizations(server, MARKET.code, [
      {
        merchantName: MARKET.name,
        outletId: OUTLET,
        rrn,
        amount,
        authorizationDate: zoneClock('Asia/Baghdad').toWallTime(madeAt),
        ...fields,
      },
    ]);
  }

  it('appears at once with its refund, and opens by its ID', async () => {
    const { link, sale } = await pay();
    await refund(owner, link, '20000');

    expect(await rowsOf(sale.rrn)).toMatchObject([
      {
        type: 'sale',
        status: 'approved',
        amount: '90000.000',
        source: 'ecommerce',
        outletId: OUTLET,
      },
      { type: 'refund', status: 'approved', amount: '-20000.000' },
    ]);
    expect(await owner.ok(calls.record, { params: { id: sale.id } })).toEqual(sale);
    const stranger = await server.signIn('owner@fuel.example');
    expect((await stranger.call(calls.record, { params: { id: sale.id } })).status).toBe(404);
  });

  it('counts once when a copy has its gateway reference', async () => {
    const { sale } = await pay();
    await deliverCopy(sale, { reference: sale.reference, rrn: '' });

    const { data } = await list({ merchantId: MARKET.code, search: sale.reference }, owner);
    expect(data).toMatchObject([{ terminalId: `${OUTLET}-1` }]);
  });

  it('counts once when a copy has its RRN, amount and time, and no sooner', async () => {
    const { sale } = await pay();
    const isListed = async () => (await rowsOf(sale.rrn)).some(({ id }) => id === sale.id);

    await deliverCopy(sale, { minutesEarlier: 3 * 24 * 60 });
    await deliverCopy(sale, { minutesEarlier: 2, amount: '5000' });
    await deliverCopy(sale, { minutesEarlier: 3, ...declined });
    expect(await isListed()).toBe(true);

    await deliverCopy(sale);
    expect(await isListed()).toBe(false);
    expect(await rowsOf(sale.rrn)).toHaveLength(4);
  });

  it('keeps two equal refunds apart while their copies arrive one by one', async () => {
    const { link, sale } = await pay();
    await refund(owner, link, '10000');
    await refund(owner, link, '10000');

    for (const reference of ['first copy', 'second copy']) {
      await deliverCopy(sale, { type: 'Refund', amount: '-10000', reference });
      expect((await rowsOf(sale.rrn)).filter(({ type }) => type === 'refund')).toHaveLength(2);
    }
  });
});
