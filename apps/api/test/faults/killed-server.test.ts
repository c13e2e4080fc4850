import { importEndpoints } from '@tajir/contracts';
import { describe, expect, it } from 'vitest';
import { checkAttemptsJob, settleRefundsJob } from '../../src/modules/payments';
import { csvFor } from '../feeds/feed-files';
import { expectNothingWaiting, rowsFrom, settled, transactionsOf } from '../feeds/import-steps';
import { eventually } from '../support/messages';
import { beginAttempt, comeBack, createLink, readLink, refund } from '../support/payment-steps';
import { POSTGRES_URL } from '../support/test-databases';
import { openBank } from './bank';
import { lockTable } from './locks';

const QUICK_TAKEOVER = { JOB_TAKEOVER_SECONDS: '2' };

/** Kills a server where a lock has stopped it. Its own locks must go even while that one stays. */
async function killAt(lock, server) {
  await lock.reached();
  await server.kill();
  await lock.abandoned();
  await lock.release();
}

describe.runIf(POSTGRES_URL)('after kill -9, another server', () => {
  it('finishes an import that was being read, and then being stored, with each row once', async () => {
    const { db, serve } = await openBank();
    const file = { name: 'feed.csv', content: csvFor('KILLED', Array(300).fill({})) };
    const readings = () =>
      rowsFrom(
        db,
        `SELECT state, retry_count, started_on > created_on + interval '4 s' AS is_old
         FROM pgboss.job WHERE name = 'read-import'`,
      );

    const a = await serve(QUICK_TAKEOVER);
    const comparing = await lockTable(db, 'transactions');
    const { id } = await a.admin.ok(importEndpoints.uploadImport, { file });
    await comparing.reached();
    const b = await serve(QUICK_TAKEOVER);
    // However long a job takes, it is left alone while its server lives.
    await eventually(async () =>
      expect(await readings()).toEqual([{ state: 'active', retry_count: 0, is_old: true }]),
    );
    await killAt(comparing, a);
    expect((await settled(b.admin, id)).status).toBe('READY');

    const storing = await lockTable(db, 'transactions', 'SHARE');
    await b.admin.ok(importEndpoints.commitImport, { params: { id } });
    await storing.reached();
    const lastStep = await lockTable(db, 'audit_log', 'SHARE');
    await storing.release();
    await killAt(lastStep, b);
    expect(await rowsFrom(db, 'SELECT FROM transactions')).toEqual([]);

    const c = await serve(QUICK_TAKEOVER);
    const committed = await settled(c.admin, id);
    expect(committed).toMatchObject({ status: 'COMMITTED', inserted: 300, duplicates: 0 });
    expect((await transactionsOf(c.admin, 'KILLED')).totals).toMatchObject([
      { rows: 300, gross: '3825000.000' },
    ]);
    await expectNothingWaiting(db);
  });

  it('records once a payment and a refund that the gateway had already made', async () => {
    const { gateway, db, serve, runSoon } = await openBank();
    const due = { next_check_at: new Date() };
    const [a, b, c] = await Promise.all([serve(), serve(), serve()]);

    const link = await createLink(a);
    const attempt = await beginAttempt(a, gateway, link);
    gateway.pay(attempt);
    const recordingPayment = await lockTable(db, 'payments', 'SHARE');
    const lostReturn = comeBack(a, attempt).catch(() => 'lost');
    await killAt(recordingPayment, a);
    expect(await lostReturn).toBe('lost');

    await runSoon(checkAttemptsJob, 'payment_attempts', due);
    await eventually(async () =>
      expect(await readLink(b, link)).toMatchObject({ status: 'PAID', payments: [{ flag: null }] }),
    );

    const paid = await readLink(b, link);
    const answer = gateway.next('refund', 'hold');
    const lostRefund = refund(b, paid, '20000', { key: 'cut-off' }).catch(() => 'lost');
    await answer.reached;
    const recordingRefund = await lockTable(db, 'refunds', 'SHARE');
    answer.release();
    await killAt(recordingRefund, b);
    expect(await lostRefund).toBe('lost');

    await runSoon(settleRefundsJob, 'refunds', due);
    await eventually(async () =>
      expect((await readLink(c, paid)).status).toBe('PARTIALLY_REFUNDED'),
    );
    expect((await refund(c, paid, '20000', { key: 'cut-off' })).body.status).toBe('COMPLETED');
    expect(gateway.requestsFor('refund')).toHaveLength(1);
    expect(gateway.totals('IQD')).toEqual({ charged: 90_000_000n, refunded: 20_000_000n });
  });
});
