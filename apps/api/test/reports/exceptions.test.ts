import {
  contractRateEndpoints,
  exceptionEndpoints,
  importEndpoints,
  namedReportEndpoints,
} from '@tajir/contracts';
import { addBusinessDays, addDays, dayInZone } from '@tajir/domain';
import { resources } from '@tajir/locales';
import { beforeAll, describe, expect, it } from 'vitest';
import { nativeFile } from '../../src/demo/feeds/deliver-file';
import { shopAt } from '../gateways/shop-at';
import { paidLink, sandboxOf } from '../support/payment-steps';
import { csvRows } from '../support/read-exports';
import { addUser, importAuthorizations, importFile, importRows } from '../support/seed';
import { useTestServer } from '../support/test-server';

const server = useTestServer();
const JUNE = { from: '2025-06-01', to: '2025-06-30' };
const CARD = '450875******1234';
const { reports } = resources.en;
let admin;

beforeAll(async () => {
  admin = await server.signIn('admin@bank.example');
});

const pageOf = (merchantId, body = {}, user = admin) =>
  user.ok(exceptionEndpoints.listMerchantExceptions, { body: { merchantId, ...JUNE, ...body } });
const exceptionsOf = async (merchantId, body?, user?) =>
  (await pageOf(merchantId, body, user)).data;
/** Without the zeros that the reader puts back before a short RRN. */
const rrnsOf = async (merchantId, body?) =>
  (await exceptionsOf(merchantId, body)).map(({ rrn }) => rrn.replace(/^0+/, '')).toSorted();

const reverse = ({ id }) =>
  admin.ok(importEndpoints.reverseImport, { params: { id }, body: { reason: 'Wrong file' } });

function importPayout(merchantId, batchNumber) {
  const payout = {
    merchantId,
    batchNumber,
    payoutDate: '2025-06-17',
    amount: '1000.500',
    currency: 'IQD',
  };
  return importFile(server, nativeFile(reports.payouts.columns, [payout]));
}

const addRate = (merchantId, body) =>
  admin.call(contractRateEndpoints.addContractRate, { params: { merchantId }, body });

const charge = (time, rrn, row = {}) => ({
  transactionDate: time.length > 8 ? time : `2025-06-15 ${time}`,
  cardNumber: CARD,
  rrn,
  ...row,
});

const auditOf = (action) =>
  server.db
    .selectFrom('audit_log')
    .select(['actor_email', 'details'])
    .where('action', '=', action)
    .execute();

describe('approved but not settled', () => {
  it('lists what is neither settled, declined nor reversed, until a late file settles it', async () => {
    await importRows(server, 'AUTH', [
      { rrn: '101', amount: '1200.500' },
      { rrn: '', authorizationCode: 'A1B2C3' },
      { rrn: '105', transactionDate: '2025-03-01 12:00:00', settlementDate: '2025-03-02' },
      { rrn: '107', terminalId: 'AUTH-A-2' },
    ]);
    await importAuthorizations(server, 'AUTH', [
      { rrn: '000000000101' },
      { rrn: '100', authorizationCode: 'A1B2C3' },
      { rrn: '102', status: 'Declined', responseCode: '51' },
      { rrn: '103' },
      { rrn: '103', type: 'Reversal', amount: '-1000.500' },
      { rrn: '104' },
      { rrn: '104', type: 'Reversal', amount: '-400.250' },
      { rrn: '105' },
      { rrn: '106', type: 'Refund', amount: '-1000.500' },
      { rrn: '107' },
    ]);

    expect(await rrnsOf('AUTH')).toEqual(['104', '105', '107']);
    expect(await exceptionsOf('AUTH', { search: '١٠٤' })).toMatchObject([
      { kind: 'not_settled', amount: '600.250', saleAmount: '1000.500', dueDate: '2025-06-18' },
    ]);

    const late = await importRows(server, 'AUTH', [{ rrn: '105', settlementDate: '2025-07-20' }]);
    expect(await rrnsOf('AUTH')).toEqual(['104', '107']);
    await reverse(late);
    expect(await rrnsOf('AUTH')).toEqual(['104', '105', '107']);
  });

  it("waits three of the institution's business days, for link payments too", async () => {
    const { owner } = await shopAt(server, 'LINK');
    const link = await paidLink(owner, sandboxOf(owner), { outletId: 'LINK-A' });
    // As with a real gateway, whose payments only the processor settles.
    await server.db
      .updateTable('payments')
      .set({ gateway_reference: 'ELSEWHERE', rrn: '555' })
      .execute();

    const today = dayInZone(server.services.now(), 'Asia/Baghdad');
    const weekend = [5, 6];
    const holidays = [addBusinessDays(today, 1, { weekend, holidays: [] })];
    await server.db.updateTable('institutions').set({ holidays }).execute();
    const dueDate = addBusinessDays(today, 4, { weekend, holidays: [] });

    async function listedOn(day) {
      const untilNoon = Date.parse(`${day}T09:00:00Z`) - server.services.now().getTime();
      server.advanceClock({ seconds: untilNoon / 1000 });
      admin = await server.signIn('admin@bank.example');
      return exceptionsOf('LINK', { from: undefined, to: undefined });
    }
    expect(await listedOn(dueDate)).toEqual([]);
    expect(await listedOn(addDays(dueDate, 1))).toMatchObject([
      { kind: 'not_settled', rrn: '555', amount: link.amount, dueDate },
    ]);
  });
});

describe('settled but not paid out', () => {
  it('lists a batch once, and only for a merchant whose payouts are delivered', async () => {
    await importRows(server, 'PAY', [
      { batchNumber: '1' },
      { batchNumber: '2', mdr: '10.250' },
      { batchNumber: '2', outletId: 'PAY-B' },
      { batchNumber: '3', outletId: 'PAY-B' },
      { batchNumber: '4', type: 'Refund', amount: '-5.500' },
    ]);
    expect(await exceptionsOf('PAY')).toEqual([]);

    await importPayout('PAY', '1');
    expect(await exceptionsOf('PAY', { sort: '-amount' })).toMatchObject([
      { kind: 'not_paid_out', batchNumber: '2', amount: '1990.750', lineCount: 2, outletId: null },
      { batchNumber: '3', date: '2025-06-16', dueDate: '2025-06-19', outletId: 'PAY-B' },
    ]);

    await addUser(server, 'b@pay.example', 'manager', { merchantId: 'PAY', outlets: ['PAY-B'] });
    const limited = await pageOf('PAY', {}, await server.signIn('b@pay.example'));
    expect(limited).toMatchObject({ data: [{ batchNumber: '3' }], totals: [{ rows: 1 }] });

    await importPayout('PAY', '2');
    expect(await exceptionsOf('PAY')).toMatchObject([{ batchNumber: '3' }]);
  });
});

describe('a fee that differs from the contract', () => {
  it("goes by the card type and the sale's day, and forgives only rounding", async () => {
    const sale = (rrn, mdr, row = {}) => ({ rrn, mdr, amount: '10050.000', ...row });
    await importRows(server, 'FEE', [
      sale('1', '100.500'),
      sale('2', '101.499'),
      sale('3', '101.500'),
      sale('4', '99.500'),
      sale('5', '100.500', { cardType: 'Amex' }),
      sale('6', '100.500', {
        transactionDate: '2025-06-19 23:59:59',
        settlementDate: '2025-06-22',
      }),
      sale('7', '100.500', {
        transactionDate: '2025-06-20 00:00:00',
        settlementDate: '2025-06-22',
      }),
      sale('8', '900.500', { transactionDate: '2025-06-09 12:00:00' }),
      sale('9', '0.10', { currency: 'USD', amount: '10.99' }),
      sale('10', '0.12', { currency: 'USD', amount: '10.99' }),
      sale('11', '0', { type: 'Refund', amount: '-10050.000' }),
    ]);
    expect(await exceptionsOf('FEE')).toEqual([]);

    await addRate('FEE', { startsOn: '2025-06-10', percentage: '1' });
    await addRate('FEE', { startsOn: '2025-06-20', percentage: '٠٫٨' });
    await addRate('FEE', { startsOn: '2025-06-01', percentage: '2.2525', cardType: 'amex' });

    expect(await rrnsOf('FEE')).toEqual(['10', '3', '4', '5', '7']);
    const { data, totals } = await pageOf('FEE', { sort: '-amount', limit: 1 });
    expect(data).toMatchObject([
      {
        rrn: '000000000005',
        chargedFee: '100.500',
        contractFee: '226.376',
        contractPercentage: '2.2525',
        amount: '125.876',
      },
    ]);
    expect(totals).toMatchObject([
      { currency: 'IQD', rows: 4, gross: '147.976' },
      { currency: 'USD', rows: 1, gross: '0.01' },
    ]);
  });

  it('refuses a rate that is unclear or taken, and audits those that come and go', async () => {
    for (const percentage of ['-1', '100', '1.00001', 'one']) {
      const { body } = await addRate('FEE', { startsOn: '2025-01-01', percentage });
      expect(Object.keys(body.fields), percentage).toEqual(['percentage']);
    }
    const taken = await addRate('FEE', { startsOn: '2025-06-10', percentage: '3' });
    expect(taken.body.fields.startsOn).toContain('already has a rate');

    const params = { merchantId: 'FEE' };
    const { rates } = await admin.ok(contractRateEndpoints.listContractRates, { params });
    expect(rates.map(({ percentage }) => percentage)).toEqual(['0.8', '1', '2.2525']);
    const { id, ...removed } = rates[0];
    await admin.ok(contractRateEndpoints.removeContractRate, { params: { ...params, id } });

    expect(await rrnsOf('FEE')).not.toContain('7');
    expect(await auditOf('contract_rate.added')).toHaveLength(3);
    expect(await auditOf('contract_rate.removed')).toEqual([
      { actor_email: 'admin@bank.example', details: removed },
    ]);
  });
});

describe('a probable double charge', () => {
  it('needs the same card, amount and terminal within five minutes, and a refund clears one', async () => {
    await importRows(server, 'TWICE', [
      charge('10:00:00', '1'),
      charge('10:05:00', '2'),
      charge('10:06:00', '3'),
      charge('10:11:01', '4'),
      charge('10:11:02', '5', { amount: '1000.501' }),
      charge('10:11:03', '6', { terminalId: 'TWICE-A-2' }),
      charge('10:11:04', '7', { cardNumber: '450875******9999' }),
      charge('10:11:05', '8', { cardNumber: '' }),
      charge('10:11:06', '9', { cardNumber: '' }),
      charge('2025-05-31 23:59:00', '10', { amount: '7.500' }),
      charge('2025-06-01 00:01:00', '11', { amount: '7.500' }),
    ]);
    expect(await rrnsOf('TWICE')).toEqual(['11', '2', '3']);

    await importRows(server, 'TWICE', [
      charge('18:00:00', '1', { type: 'Refund', amount: '-1000.500' }),
    ]);
    expect(await rrnsOf('TWICE')).toEqual(['11', '2']);
  });

  it('pages through every exception once, and exports the same', async () => {
    const list = (body) =>
      admin.ok(exceptionEndpoints.listInstitutionExceptions, {
        params: { env: 'demo' },
        body: { ...JUNE, ...body },
      });
    const { data: all } = await list({});
    const first = await list({ limit: 6 });
    const rest = await list({ cursor: first.nextCursor });
    const file = await admin.ok(namedReportEndpoints.exportReportAsCsv, {
      body: { report: 'exceptions', allMerchants: true, ...JUNE },
    });

    expect(new Set(all.map(({ kind }) => kind)).size).toBe(4);
    expect([...first.data, ...rest.data]).toEqual(all);
    expect(csvRows(file).map((row) => row['Amount in Question'])).toEqual(
      all.map(({ amount }) => amount),
    );
  });
});

describe('resolving', () => {
  it('keeps a note through a file being reversed and sent again, until it is reopened', async () => {
    const rows = [charge('10:00:00', '1'), charge('10:01:00', '2')];
    await importRows(server, 'NOTE', [{}]);
    const file = await importRows(server, 'NOTE', rows);
    await addUser(server, 'owner@note.example', 'owner', { merchantId: 'NOTE' });
    const owner = await server.signIn('owner@note.example');
    const [{ id }] = await exceptionsOf('NOTE');
    const params = { id };
    const resolve = (note) =>
      owner.call(exceptionEndpoints.resolveException, { params, body: { note } });

    expect((await resolve('  ')).body.fields).toHaveProperty('note');
    expect((await resolve('اشترى مرّتين')).body).toMatchObject({
      status: 'resolved',
      resolvedBy: 'owner@note.example',
    });
    expect((await resolve('Again')).body.code).toBe('EXCEPTION_ALREADY_RESOLVED');
    expect(await exceptionsOf('NOTE', { filters: { status: { eq: 'open' } } })).toEqual([]);

    await reverse(file);
    expect((await owner.call(exceptionEndpoints.getException, { params })).status).toBe(404);
    await importRows(server, 'NOTE', rows);
    expect(await exceptionsOf('NOTE', { search: 'مرتين' })).toMatchObject([
      { id, note: 'اشترى مرّتين' },
    ]);

    expect(await owner.ok(exceptionEndpoints.reopenException, { params })).toMatchObject({
      status: 'open',
      note: null,
    });
    for (const action of ['exception.resolved', 'exception.reopened']) {
      expect(await auditOf(action)).toMatchObject([{ details: { note: 'اشترى مرّتين' } }]);
    }
  });

  it.each(['7', '2025-02-30-abc', '2025-06-15-0000000000000000'])(
    'does not find %s',
    async (id) => {
      const input = { params: { id }, query: { merchantId: 'NOTE' } };
      expect((await admin.call(exceptionEndpoints.getException, input)).status).toBe(404);
    },
  );
});
