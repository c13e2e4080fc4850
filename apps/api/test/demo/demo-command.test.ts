import { demoEndpoints, sessionEndpoints, transactionEndpoints } from '@tajir/contracts';
import { addDays, dayInZone, startOfMonth } from '@tajir/domain';
import { describe, expect, inject, it } from 'vitest';
import { DEMO_ACCOUNTS } from '../../src/demo/demo-accounts';
import { topUpTransactions } from '../../src/demo/top-up-transactions';
import { apiClient } from '../support/api-client';
import { databaseForTest, runTajir, startTajir } from '../support/run-tajir';
import { importFile } from '../support/seed';
import { signInAt } from '../support/sign-in';
import { POSTGRES_URL } from '../support/test-databases';
import { useTestServer } from '../support/test-server';

const dayOf = (instant) => dayInZone(new Date(instant), 'Asia/Baghdad');

const transactionsOf = (client, body = {}) =>
  client.ok(transactionEndpoints.listMerchantTransactions, {
    body: { merchantId: client.session.merchantId, limit: 1, ...body },
  });

it('seeds the demo, keeps it through a kill, and starts afresh on --reset', async () => {
  const database = await databaseForTest(inject('template'));
  const first = startTajir(['demo'], database);
  const url = await first.listening();

  for (const { email } of DEMO_ACCOUNTS) await signInAt(url, email);
  const market = await signInAt(url, 'owner@market.example');
  const oldest = await transactionsOf(market, { sort: 'transactionDate' });
  const [newest] = (await transactionsOf(market)).data;
  const today = dayOf(Date.now());

  expect(oldest.totals.map(({ currency }) => currency)).toEqual(['IQD', 'USD']);
  expect(dayOf(oldest.data[0].transactionDate)).toBe(startOfMonth(today, -13));
  expect([addDays(today, -1), today]).toContain(dayOf(newest.transactionDate));
  expect(Date.parse(newest.transactionDate)).toBeLessThan(Date.now());
  expect((await transactionsOf(await signInAt(url, 'owner@books.example'))).data).toEqual([]);

  if (!POSTGRES_URL) {
    const refused = { status: 1, stderr: expect.stringContaining('another Tajir process') };
    expect(await runTajir(['demo'], database)).toMatchObject(refused);
    expect(await runTajir(['demo', '--reset'], database)).toMatchObject(refused);
  }
  await first.stop('SIGKILL');

  /** Whether the first run's sign-in is still known. */
  async function sessionStatusAfter(args) {
    const tajir = startTajir(args, database);
    const client = apiClient(await tajir.listening(), market.session.access_token);
    const { status } = await client.call(sessionEndpoints.getSession);
    expect((await tajir.stop()).status).toBe(0);
    return status;
  }
  expect(await sessionStatusAfter(['demo'])).toBe(200);
  expect(await sessionStatusAfter(['demo', '--reset'])).toBe(401);
}, 400_000);

describe('a running demo', () => {
  const server = useTestServer();

  it('tops up the days that have passed, and changes none before', async () => {
    await topUpTransactions(server.services);
    const past = { to: addDays(dayOf(Date.now()), -1) };
    const before = await transactionsOf(await server.signIn('owner@fuel.example'), past);

    server.advanceClock({ minutes: 3 * 24 * 60 });
    await topUpTransactions(server.services);

    const fuel = await server.signIn('owner@fuel.example');
    const day = addDays(past.to, 3);
    expect(await transactionsOf(fuel, past)).toEqual(before);
    expect((await transactionsOf(fuel, { from: day, to: day })).totals[0].rows).toBeGreaterThan(10);
  }, 200_000);

  it('offers a sample file that imports', async () => {
    const admin = await server.signIn('admin@bank.example');
    const { inserted } = await importFile(server, await admin.ok(demoEndpoints.getSampleFeed));

    const { totals } = await transactionsOf(await server.signIn('owner@books.example'));
    expect(inserted).toBeGreaterThan(100);
    expect(totals.reduce((rows, total) => rows + total.rows, 0)).toBe(inserted);
  });
});
