import { afterAll, describe, expect, it } from 'vitest';
import { settleRefundsJob } from '../../src/modules/payments';
import { setUpInvoicing } from '../support/gateway-merchant';
import { startIxopayServer } from '../support/ixopay-server';
import { paidLink, readLink, refund } from '../support/payment-steps';
import { runTajir } from '../support/run-tajir';
import { POSTGRES_URL } from '../support/test-databases';
import { useTestServer } from '../support/test-server';

const gateway = await startIxopayServer();
afterAll(() => gateway.stop());

describe.runIf(POSTGRES_URL)('a refund that the gateway never decides', () => {
  const server = useTestServer({ ...gateway.serverSettings, METRICS_PORT: '0' });

  it('shows in the log and the metrics, and an operator can end it, once', async () => {
    await setUpInvoicing(await server.signIn('admin@bank.example'), '100000001', gateway);
    let owner = await server.signIn('owner@market.example');
    const link = await paidLink(owner, gateway);
    async function pendingRefund(amount) {
      gateway.next('refund', 'pend');
      return (await refund(owner, link, amount)).body.id;
    }
    const [made, lost] = [await pendingRefund('20000'), await pendingRefund('30000')];

    server.advanceClock({ minutes: 25 * 60 });
    await settleRefundsJob.run(server.services);
    const metrics = await (await fetch(`${server.urls.metrics}/metrics`)).text();
    expect(metrics).toMatch(/^tajir_refunds_pending 2$/m);
    expect(metrics).toMatch(/^tajir_refunds_oldest_pending_seconds 90\d{3}\b/m);
    await expect
      .poll(() => server.logLines.filter((line) => line.includes('still undecided')).join())
      .toContain(lost);

    const end = (id, outcome) =>
      runTajir(['end-refund', id, '--as', outcome, '--reason', 'Ticket 4417'], {
        DATABASE_URL: server.services.config.databaseUrl,
      });
    expect(await Promise.all([end(made, 'completed'), end(lost, 'failed')])).toMatchObject([
      { status: 0 },
      { status: 0 },
    ]);
    expect(await end(made, 'failed')).toMatchObject({
      status: 1,
      stderr: 'That refund is already COMPLETED.\n',
    });

    owner = await server.signIn('owner@market.example');
    expect((await readLink(owner, link)).payments).toMatchObject([
      { refunded: '20000.000', refundable: '70000.000' },
    ]);
    const audited = server.db.selectFrom('audit_log').where('action', '=', 'refund.ended_by_hand');
    expect(await audited.select('details').execute()).toEqual(
      Array(2).fill({ details: { reason: 'Ticket 4417' } }),
    );
  });
});
