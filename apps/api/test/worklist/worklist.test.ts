import {
  importEndpoints,
  requestEndpoints,
  worklistEndpoints as endpoints,
} from '@tajir/contracts';
import { addDays, dayInZone } from '@tajir/domain';
import { beforeAll, describe, expect, it } from 'vitest';
import { inactivityJob } from '../../src/modules/identity/users/inactivity';
import { approved, readyDraft, submitted } from '../support/applications';
import { addUser, importAuthorizations, importRows } from '../support/seed';
import { useTestServer } from '../support/test-server';

const server = useTestServer();
const [MARKET, FUEL, BOOKS] = ['100000001', '100000002', '100000003'];

const today = () => dayInZone(server.services.now(), 'Asia/Baghdad');

/** Moves the clock on to noon of a day. */
function goTo(day) {
  const wait = Date.parse(`${day}T12:00:00+03:00`) - server.services.now().getTime();
  server.advanceClock({ seconds: wait / 1000 });
}

async function sectionOf(endpoint, email = 'admin@bank.example', query = {}) {
  return (await server.signIn(email)).ok(endpoint, { query });
}
const rowsOf = async (endpoint, email?) => (await sectionOf(endpoint, email)).data;

/** Follows a section's cursor a row at a time, and expects what one page of it holds. */
async function expectPagesToAgree(endpoint) {
  const admin = await server.signIn('admin@bank.example');
  const whole = await admin.ok(endpoint);
  const rows = [];
  let cursor;
  do {
    const page = await admin.ok(endpoint, { query: { limit: 1, cursor } });
    expect(page.count).toBe(whole.data.length);
    rows.push(...page.data);
    cursor = page.nextCursor;
  } while (cursor);
  expect(rows.length).toBeGreaterThan(1);
  expect(rows).toEqual(whole.data);
}

it('is all clear for an institution with nothing going on', async () => {
  for (const endpoint of Object.values(endpoints)) {
    expect(await sectionOf(endpoint)).toEqual({ data: [], nextCursor: null, count: 0 });
  }
});

it('lists an application from the business day before it is due', async () => {
  const due = async (email?) =>
    (await rowsOf(endpoints.listDueApplications, email)).map(
      ({ businessName, daysLeft }) => `${businessName} ${daysLeft}`,
    );

  goTo('2041-01-07'); // A Monday.
  const admin = await server.signIn('admin@bank.example');
  await approved(admin, await server.signIn('checker@bank.example'), { businessName: 'First' });
  await readyDraft(admin, { businessName: 'Draft' });
  goTo('2041-01-08');
  await submitted(await server.signIn('rm@bank.example'), { businessName: 'Second' });
  expect(await due()).toEqual([]);

  goTo('2041-01-09');
  expect(await due()).toEqual(['First 1']);
  goTo('2041-01-10');
  expect(await due()).toEqual(['First 0', 'Second 3']);
  goTo('2041-01-14');
  expect(await due()).toEqual(['First -4', 'Second -1']);
  expect(await due('rm@bank.example')).toEqual(['Second -1']);
  expect(await due('admin@other.example')).toEqual([]);
  await expectPagesToAgree(endpoints.listDueApplications);
});

it('lists pending requests, those that wait for the bank first', async () => {
  async function request(email) {
    const body = { requestType: 'service', serviceType: 'other', message: 'Please call us' };
    return (await server.signIn(email)).ok(requestEndpoints.createRequest, { body });
  }
  const answered = await request('owner@books.example');
  const completed = await request('owner@market.example');
  const waiting = await request('owner@fuel.example');
  const admin = await server.signIn('admin@bank.example');
  await admin.ok(requestEndpoints.updateRequest, { body: { id: answered.id, message: 'When?' } });
  await admin.ok(requestEndpoints.updateRequest, {
    body: { id: completed.id, status: 'COMPLETED' },
  });

  goTo(addDays(today(), 2));
  expect(await rowsOf(endpoints.listOpenRequests)).toMatchObject([
    { id: waiting.id, merchantId: FUEL, waitingFor: 'bank', daysOpen: 2 },
    { requestNumber: answered.requestNumber, waitingFor: 'merchant' },
  ]);
  expect(await rowsOf(endpoints.listOpenRequests, 'rm@bank.example')).toMatchObject([
    { id: answered.id },
  ]);
  expect(await rowsOf(endpoints.listOpenRequests, 'admin@other.example')).toEqual([]);
  await expectPagesToAgree(endpoints.listOpenRequests);
});

it("judges each feed by its own rhythm, in the institution's business days", async () => {
  const late = () => rowsOf(endpoints.listLateFeeds);
  const deliver = async (day, feed) => {
    goTo(day);
    await feed(server, 'FEEDS', [{}]);
  };

  // Authorizations come on Mondays. Settlements come daily, the last of them on a Thursday.
  for (const day of ['2041-01-21', '2041-01-28', '2041-02-04']) {
    await deliver(day, importAuthorizations);
  }
  for (const day of ['2041-02-05', '2041-02-06', '2041-02-07']) await deliver(day, importRows);

  goTo('2041-02-10');
  expect(await late()).toEqual([]);
  goTo('2041-02-11');
  expect(await late()).toEqual([
    {
      id: 'transactions',
      lastArrivedOn: '2041-02-07',
      usualGap: 1,
      expectedOn: '2041-02-10',
      businessDaysLate: 1,
    },
  ]);
  expect(await rowsOf(endpoints.listLateFeeds, 'admin@other.example')).toEqual([]);

  await server.db
    .updateTable('institutions')
    .set({ holidays: ['2041-02-10'] })
    .execute();
  expect(await late()).toEqual([]);

  await deliver('2041-02-13', importRows);
  expect(await late()).toMatchObject([{ id: 'authorizations', usualGap: 5 }]);
});

describe('trade', () => {
  const NEWEST = '2041-03-30';

  const sales = (count, daysAgo, row = {}) =>
    Array.from({ length: count }, () => ({
      transactionDate: `${addDays(NEWEST, -daysAgo)} 23:30:00`,
      settlementDate: addDays(NEWEST, 1 - daysAgo),
      amount: '1000',
      ...row,
    }));
  const dollars = { currency: 'USD', amount: '10.00' };

  beforeAll(async () => {
    goTo(addDays(NEWEST, 1));
    await importRows(server, MARKET, [
      ...sales(20, 28),
      ...sales(20, 1),
      ...sales(20, 15, dollars),
      ...sales(12, 14, dollars),
      // Neither the newest day nor what came before the two periods counts.
      ...sales(9, 0, dollars),
      ...sales(9, 29, dollars),
      ...[6, 7, 90, 91].flatMap((days) => sales(1, days, { terminalId: `T${days}`, amount: '1' })),
    ]);
    await importRows(server, FUEL, sales(20, 20, { amount: '1000.125' }));
    await importRows(server, 'FEW', [...sales(19, 20), ...sales(1, 1)]);
    await importRows(server, 'REFUNDS', [
      ...sales(20, 20),
      ...sales(13, 2),
      ...sales(10, 1, { type: 'Refund', amount: '-1000' }),
    ]);
    await importRows(server, 'BLOCKED', sales(20, 20));
    await server.db
      .updateTable('merchants')
      .set({ blocked_at: new Date() })
      .where('code', '=', 'BLOCKED')
      .execute();
  });

  const silent = async (email?) =>
    (await rowsOf(endpoints.listSilentTerminals, email)).map(
      ({ terminalId, daysSilent }) => `${terminalId} ${daysSilent}`,
    );

  it('lists terminals that are silent, but not yet retired', async () => {
    expect(await silent()).toEqual(['T7 7', `${FUEL}-A-1 20`, 'T90 90']);
    expect(await silent('rm@bank.example')).toEqual(['T7 7', 'T90 90']);
    expect(await silent('admin@other.example')).toEqual([]);
    await expectPagesToAgree(endpoints.listSilentTerminals);
  });

  it('lists a fall in sales, one currency at a time', async () => {
    const period = { from: '2041-03-16', to: '2041-03-29' };
    const inDollars = { merchantId: MARKET, currency: 'USD', fallPercent: 40, ...period };

    expect(await rowsOf(endpoints.listFallenVolumes)).toMatchObject([
      { merchantId: FUEL, previousSales: '20002.500', sales: '0.000', fallPercent: 100 },
      { ...inDollars, previousSales: '200.00', sales: '120.00' },
    ]);
    expect(await rowsOf(endpoints.listFallenVolumes, 'rm@bank.example')).toMatchObject([inDollars]);
    expect(await rowsOf(endpoints.listFallenVolumes, 'admin@other.example')).toEqual([]);
    await expectPagesToAgree(endpoints.listFallenVolumes);
  });

  it('blames no merchant for files that have stopped coming', async () => {
    const judged = async () => [await silent(), await rowsOf(endpoints.listFallenVolumes)];
    const before = await judged();
    goTo(addDays(NEWEST, 20));
    expect(await judged()).toEqual(before);
  });
});

it('warns of an account 14 days before it freezes', async () => {
  const freezing = async (email?) =>
    (await rowsOf(endpoints.listFreezingAccounts, email)).map(
      (account) => `${account.email} ${account.freezesOn} ${account.daysLeft}`,
    );

  goTo('2041-05-01');
  const merchants = { idle: BOOKS, traded: 'FEW', returns: BOOKS };
  for (const [name, merchantId] of Object.entries(merchants)) {
    const email = `${name}@shop.example`;
    await addUser(server, email, 'accountant', { merchantId });
    const created = { created_at: server.services.now() };
    await server.db.updateTable('users').set(created).where('email', '=', email).execute();
  }
  goTo('2041-05-05');
  const { id } = await importRows(server, 'FEW', [
    { transactionDate: '2041-05-04 10:00:00', settlementDate: '2041-05-05' },
  ]);

  goTo('2041-07-15');
  expect(await freezing()).toEqual([]);
  await server.signIn('returns@shop.example');

  goTo('2041-07-20');
  const [idle, traded] = ['idle@shop.example 2041-07-30', 'traded@shop.example 2041-08-02'];
  expect(await freezing()).toEqual([`${idle} 10`, `${traded} 13`]);
  expect(await freezing('rm@bank.example')).toEqual([`${idle} 10`]);
  expect(await freezing('admin@other.example')).toEqual([]);
  await expectPagesToAgree(endpoints.listFreezingAccounts);

  goTo('2041-07-31');
  await inactivityJob.run(server.services, {});
  expect(await freezing()).toEqual([`${traded} 2`]);

  const admin = await server.signIn('admin@bank.example');
  await admin.ok(importEndpoints.reverseImport, { params: { id }, body: { reason: 'Not theirs' } });
  expect(await freezing()).toEqual(['traded@shop.example 2041-07-30 0']);
});
