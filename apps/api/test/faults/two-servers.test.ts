import { importEndpoints, sessionEndpoints, systemEndpoints } from '@tajir/contracts';
import { addDays } from '@tajir/domain';
import { sql } from 'kysely';
import { describe, expect, it, onTestFinished } from 'vitest';
import { linkScheduleJob } from '../../src/modules/payments';
import { EVERY_MINUTE } from '../../src/modules/payments/books/work-through';
import { openServices } from '../../src/platform/services';
import { csvFor } from '../feeds/feed-files';
import { commit, rowsFrom, settled } from '../feeds/import-steps';
import { eventually } from '../support/messages';
import { outcomeOf } from '../support/outcome';
import {
  beginAttempt,
  changeLink,
  comeBack,
  createLink,
  readLink,
  refund,
} from '../support/payment-steps';
import { databaseForTest } from '../support/run-tajir';
import { testConfig } from '../support/test-config';
import { POSTGRES_URL } from '../support/test-databases';
import { openBank } from './bank';

describe.runIf(POSTGRES_URL)('two servers on one database', () => {
  it('serve any request, and charge, refund and send once, however their calls cross', async () => {
    const { gateway, smtp, db, serve, runSoon } = await openBank();
    const b = await serve();
    // What `a` begins is called back at `b`, as a load balancer might have it.
    const a = await serve({ INVOICING_API_URL: `${b.url}/api/invoicing` });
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
    await runSoon(linkScheduleJob, 'payment_links', overdue);
    await eventually(async () => {
      expect(await readLink(b, weekly)).toMatchObject({ status: 'COMPLETED', sentCount: 3 });
      const queued = db.selectFrom('messages').select('status').where('recipient', '=', email);
      expect(await queued.execute()).toEqual(Array(3).fill({ status: 'SENT' }));
    });
    expect(smtp.mailsTo(email)).toHaveLength(3);

    const file = { name: 'feed.csv', content: csvFor('SHARED', [{}, {}]) };
    const { id } = await a.admin.ok(importEndpoints.uploadImport, { file });
    expect(await commit(b.admin, await settled(b.admin, id))).toMatchObject({ inserted: 2 });

    const headers = { 'x-forwarded-for': '127.9.9.9' };
    await both((server) => server.ok(systemEndpoints.getOpenApi, { headers }));
    const counters = `SELECT hits FROM rate_counters WHERE key LIKE '%127.9.9.9'`;
    expect(await rowsFrom(db, counters)).toEqual([{ hits: 2 }]);

    await a.ok(sessionEndpoints.logOut);
    expect(await outcomeOf(b.call(sessionEndpoints.getSession))).toBe('SESSION_ENDED');
  });

  it('start at once on an empty database, migrate it once, and run a schedule once', async () => {
    const runs = [];
    const clock = { name: 'clock', ...EVERY_MINUTE, run: async () => void runs.push('run') };
    const config = testConfig(await databaseForTest());
    async function start() {
      const services = await openServices(config, [clock]);
      onTestFinished(() => services.close());
      return services;
    }

    const servers = await Promise.all([start(), start()]);
    expect(servers.filter(({ appliedMigrations }) => appliedMigrations.length > 0)).toHaveLength(1);

    // A server looks at the schedules as it starts, unless another has just done so.
    const [{ db }] = servers;
    await Promise.all(servers.map((services) => services.jobs.work(services)));
    for (let look = 0; look < 2; look++) {
      await sql`UPDATE pgboss.version SET cron_on = NULL`.execute(db);
      await start();
      await eventually(async () =>
        expect(await rowsFrom(db, 'SELECT FROM pgboss.version WHERE cron_on IS NULL')).toEqual([]),
      );
    }

    await eventually(async () => {
      const jobs = await rowsFrom(db, 'SELECT state, singleton_on AS minute FROM pgboss.job');
      const minutes = new Set(jobs.flatMap(({ minute }) => minute?.getTime() ?? []));
      expect(new Set(jobs.map(({ state }) => state))).toEqual(new Set(['completed']));
      expect(runs).toHaveLength(minutes.size);
    });
  });
});
