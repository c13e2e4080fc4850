import { addDays } from '@tajir/domain';
import { sql } from 'kysely';
import { describe, expect, inject, it, onTestFinished } from 'vitest';
import { openTajir } from '../../src/all-modules';
import {
  checkAttemptsJob,
  inBooks,
  linkScheduleJob,
  settleRefundsJob,
} from '../../src/modules/payments';
import { startServer } from '../../src/start-server';
import { setUpInvoicing } from '../support/gateway-merchant';
import { startIxopayServer } from '../support/ixopay-server';
import { eventually } from '../support/messages';
import { outcomeOf } from '../support/outcome';
import {
  beginAttempt,
  changeLink,
  comeBack,
  createLink,
  paidLink,
  readLink,
  refund,
} from '../support/payment-steps';
import { production } from '../support/production';
import { databaseForTest, startTajir } from '../support/run-tajir';
import { signInAt } from '../support/sign-in';
import { testConfig } from '../support/test-config';
import { POSTGRES_URL } from '../support/test-databases';

/** Sets the merchant up through a demo on the same database, where an admin needs no second step. */
async function setUpMerchant(settings, gateway) {
  const services = await openTajir(testConfig(settings));
  const { urls, close } = await startServer(services);
  await setUpInvoicing(await signInAt(urls.merchant, 'admin@bank.example'), '100000001', gateway);
  await close();
  await services.close();
}

/** Two `tajir serve` processes on one database, and the owner signed in at each. */
async function startTwoServers() {
  const gateway = await startIxopayServer();
  onTestFinished(() => gateway.stop());
  const { smtp, settings } = await production();
  Object.assign(settings, await databaseForTest(inject('template')), gateway.serverSettings);
  await setUpMerchant(settings, gateway);

  async function start(moreSettings?) {
    const process = startTajir(['serve'], { ...settings, ...moreSettings });
    const url = await process.listening();
    return {
      ...(await signInAt(url, 'owner@market.example')),
      url,
      kill: () => process.stop('SIGKILL'),
    };
  }
  // What `a` begins is called back at `b`, as a load balancer might have it.
  const b = await start();
  const startA = () => start({ INVOICING_API_URL: `${b.url}/api/invoicing` });

  // It queues jobs and reads the database, but runs none.
  const services = await openTajir(testConfig(settings));
  onTestFinished(() => services.close());
  return { gateway, smtp, services, a: await startA(), b, startA };
}

/** Stands in for the minute that passes before a job's next run, on both servers. */
async function runSoon({ db, jobs }, job, table, changes) {
  await db.updateTable(table).set(changes).where(Object.keys(changes)[0], 'is not', null).execute();
  for (const run of [{}, {}]) await jobs.enqueue(db, job, run);
}

/** Kills a server that has the gateway's answer in hand, and is waiting its turn to store it. */
async function killBeforeCommit(services, server, letGatewayAnswer) {
  const { db } = services;
  const { merchant_id } = await db
    .selectFrom('payment_links')
    .select('merchant_id')
    .executeTakeFirst();
  await inBooks(services, { merchantId: merchant_id }, async () => {
    letGatewayAnswer();
    await eventually(async () => {
      const waiting = await sql`
        SELECT FROM pg_stat_activity WHERE datname = current_database() AND wait_event = 'advisory'
      `.execute(db);
      expect(waiting.rows).not.toEqual([]);
    });
    await server.kill();
  });
}

describe.runIf(POSTGRES_URL)('two servers on one database', () => {
  it('charge, refund and send once, however their calls cross', async () => {
    const { gateway, smtp, services, a, b } = await startTwoServers();
    const both = (act) => Promise.all([a, b].map(act));

    const link = await createLink(a);
    const slowStart = gateway.next('start', 'hold');
    const firstTab = beginAttempt(a, gateway, link);
    await slowStart.reached;
    const secondTab = beginAttempt(b, gateway, link);
    slowStart.release();
    const attempt = await firstTab;
    expect(await secondTab).toBe(attempt);

    gateway.pay(attempt);
    await Promise.all([gateway.sendCallback(attempt), both((server) => comeBack(server, attempt))]);
    const paid = await readLink(b, link);
    expect(paid).toMatchObject({ status: 'PAID', payments: [{ flag: null }] });

    const slowRefund = gateway.next('refund', 'hold');
    const repeated = both((server) => refund(server, paid, '20000', { key: 'twice' }));
    await slowRefund.reached;
    slowRefund.release();
    const [{ body: first }, { body: second }] = await repeated;
    expect(second.id).toBe(first.id);
    expect((await readLink(a, link)).payments).toMatchObject([{ refundable: '70000.000' }]);

    const rivals = await both((server) => outcomeOf(refund(server, paid, '60000')));
    expect(rivals.toSorted()).toEqual(['OK', 'REFUND_TOO_LARGE']);
    expect(gateway.totals('IQD')).toEqual({ charged: 90_000_000n, refunded: 80_000_000n });

    for (let round = 0; round < 5; round++) {
      const raced = await createLink(a);
      const racing = await beginAttempt(a, gateway, raced);
      gateway.pay(racing);
      await Promise.all([comeBack(a, racing), changeLink(b, raced, { status: 'CANCELED' })]);
      const { status, payments } = await readLink(a, raced);
      expect(['PAID null', 'CANCELED dead_link']).toContain(
        `${status} ${payments.map(({ flag }) => String(flag))}`,
      );
    }

    const email = 'weekly@payer.example';
    const weekly = await createLink(a, { type: 'recurring', frequency: 7, count: 3, email });
    const overdue = { next_instalment_on: addDays(weekly.nextDate, -15), next_due_at: new Date() };
    await runSoon(services, linkScheduleJob, 'payment_links', overdue);
    await eventually(async () => {
      expect(await readLink(b, weekly)).toMatchObject({ status: 'COMPLETED', sentCount: 3 });
      const queued = services.db
        .selectFrom('messages')
        .select('status')
        .where('recipient', '=', email);
      expect(await queued.execute()).toEqual(Array(3).fill({ status: 'SENT' }));
    });
    expect(smtp.mailsTo(email)).toHaveLength(3);
  });

  it("lose and repeat nothing when one is killed between the gateway's answer and its commit", async () => {
    const { gateway, services, a, b, startA } = await startTwoServers();
    const due = { next_check_at: new Date() };

    const link = await createLink(a);
    const attempt = await beginAttempt(a, gateway, link);
    gateway.pay(attempt);
    const status = gateway.next('status', 'hold');
    const lostReturn = comeBack(a, attempt).catch(() => 'lost');
    await status.reached;
    await killBeforeCommit(services, a, status.release);
    expect(await lostReturn).toBe('lost');

    await runSoon(services, checkAttemptsJob, 'payment_attempts', due);
    await eventually(async () =>
      expect(await readLink(b, link)).toMatchObject({ status: 'PAID', payments: [{ flag: null }] }),
    );

    const restarted = await startA();
    const paid = await paidLink(restarted, gateway);
    const answer = gateway.next('refund', 'hold');
    const lostRefund = refund(restarted, paid, '20000', { key: 'cut-off' }).catch(() => 'lost');
    await answer.reached;
    await killBeforeCommit(services, restarted, answer.release);
    expect(await lostRefund).toBe('lost');

    await runSoon(services, settleRefundsJob, 'refunds', due);
    await eventually(async () =>
      expect((await readLink(b, paid)).status).toBe('PARTIALLY_REFUNDED'),
    );
    expect((await refund(b, paid, '20000', { key: 'cut-off' })).body.status).toBe('COMPLETED');
    expect(gateway.requestsFor('refund')).toHaveLength(1);
    expect(gateway.totals('IQD')).toEqual({ charged: 180_000_000n, refunded: 20_000_000n });
  });
});
