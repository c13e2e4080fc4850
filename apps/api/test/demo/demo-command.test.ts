import { sessionEndpoints } from '@tajir/contracts';
import { addDays, startOfMonth } from '@tajir/domain';
import { expect, inject, it } from 'vitest';
import { DEMO_ACCOUNTS } from '../../src/demo/demo-accounts';
import { apiClient } from '../support/api-client';
import { databaseForTest, runTajir, startTajir } from '../support/run-tajir';
import { signInAt } from '../support/sign-in';
import { POSTGRES_URL } from '../support/test-databases';
import { dayOf, transactionsOf } from './demo-trade';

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
