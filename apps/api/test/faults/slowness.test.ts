import { importEndpoints, payerEndpoints, transactionEndpoints } from '@tajir/contracts';
import { sql } from 'kysely';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { isDatabaseUnavailable } from '../../src/platform/database/database-errors';
import { csvFor } from '../feeds/feed-files';
import { preview, settled } from '../feeds/import-steps';
import { setUpInvoicing } from '../support/gateway-merchant';
import { startIxopayServer } from '../support/ixopay-server';
import { startMailServer } from '../support/mail-server';
import { eventually, recordOf, sendEmail } from '../support/messages';
import { outcomeOf } from '../support/outcome';
import { createLink, readLink, tokenOf } from '../support/payment-steps';
import { csvRows } from '../support/read-exports';
import { importRows } from '../support/seed';
import { POSTGRES_URL } from '../support/test-databases';
import { useTestServer } from '../support/test-server';
import { lockTable } from './locks';

const POOL_SIZE = 4;

const [gateway, smtp] = await Promise.all([startIxopayServer(), startMailServer()]);
afterAll(() => Promise.all([gateway.stop(), smtp.stop()]));

describe.runIf(POSTGRES_URL)('slowness', () => {
  const server = useTestServer({
    ...gateway.serverSettings,
    ...smtp.settings,
    DATABASE_POOL_SIZE: String(POOL_SIZE),
    STATEMENT_TIMEOUT_SECONDS: '2',
  });
  let admin;
  beforeAll(async () => {
    admin = await server.signIn('admin@bank.example');
  });

  it('in the database ends a request with a 503, but no import or export', async () => {
    const body = { merchantId: 'SLOW' };
    await importRows(server, 'SLOW', [{}]);
    const { id } = await preview(admin, csvFor('PATIENT', [{}]));

    const lock = await lockTable(server.db, 'transactions');
    await admin.ok(importEndpoints.commitImport, { params: { id } });
    await lock.reached();
    const exported = admin.ok(transactionEndpoints.exportMerchantTransactions, {
      query: { type: 'csv' },
      body,
    });
    await lock.reached(2);
    const listed = await admin.call(transactionEndpoints.listMerchantTransactions, { body });
    await lock.reached(2);
    await lock.release();

    expect([listed.status, listed.body.code]).toEqual([503, 'REQUEST_TIMED_OUT']);
    expect(csvRows(await exported)).toHaveLength(1);
    expect((await settled(admin, id)).status).toBe('COMMITTED');
    expect(server.logLines.join('')).not.toContain('job failed');
  });

  it('in a transaction loses it its locks, as an outage would', async () => {
    const takeLock = sql`SELECT pg_try_advisory_xact_lock(1) AS is_free`;
    const stalled = server.db.transaction().execute(async (trx) => {
      await takeLock.execute(trx);
      await eventually(async () =>
        expect((await takeLock.execute(server.db)).rows).toEqual([{ is_free: true }]),
      );
    });

    await expect(stalled).rejects.toSatisfy(isDatabaseUnavailable);
  });

  it('at the payment gateway takes up no connection, and holds up no other request', async () => {
    await setUpInvoicing(admin, '100000001', gateway);
    const owner = await server.signIn('owner@market.example');
    const payers = [];
    while (payers.length <= POOL_SIZE) {
      const params = tokenOf(await createLink(owner));
      const { reached, release } = gateway.next('start', 'hold');
      payers.push({
        release,
        outcome: outcomeOf(owner.call(payerEndpoints.startPayment, { params })),
      });
      await reached;
    }

    expect((await readLink(owner, await createLink(owner))).status).toBe('PENDING');
    for (const { release, outcome } of payers) {
      release();
      expect(await outcome).toBe('OK');
    }
  });

  it('over one email holds up no other', async () => {
    const confirm = smtp.hold('slow@shop.example');
    await sendEmail(server, 'slow@shop.example');
    await eventually(() => expect(smtp.mailsTo('slow@shop.example')).toHaveLength(1));

    await sendEmail(server, 'next@shop.example');
    await recordOf(server, 'next@shop.example', { status: 'SENT' });
    confirm();
    await recordOf(server, 'slow@shop.example', { status: 'SENT', attempts: 1 });
  });
});
