import { linkEndpoints, payerEndpoints, refundEndpoints } from '@tajir/contracts';
import { zoneClock } from '@tajir/domain';
import { afterAll, beforeAll, describe, expect, it, vi } from 'vitest';
import { checkAttemptsJob, settleRefundsJob } from '../../src/modules/payments';
import { setUpInvoicing } from '../support/gateway-merchant';
import { messagesTo } from '../support/inbox';
import { startIxopayServer } from '../support/ixopay-server';
import { outcomeOf } from '../support/outcome';
import {
  beginAttempt,
  changeLink,
  comeBack,
  createLink,
  paidLink,
  readLink,
  refund,
  tokenOf,
  typesIn,
} from '../support/payment-steps';
import { importRows } from '../support/seed';
import { useTestServer } from '../support/test-server';

const gateway = await startIxopayServer();
const server = useTestServer(gateway.serverSettings);
afterAll(() => gateway.stop());

let owner;

async function setUp(changes?) {
  await setUpInvoicing(await server.signIn('admin@bank.example'), '100000001', gateway, changes);
  owner = await server.signIn('owner@market.example');
}
beforeAll(() => setUp());

async function minutesLater(minutes) {
  server.advanceClock({ minutes });
  await Promise.all([checkAttemptsJob.run(server.services), settleRefundsJob.run(server.services)]);
  owner = await server.signIn('owner@market.example');
}

const begin = (link) => beginAttempt(server.nobody, gateway, link);
const pageOf = (link) => server.nobody.ok(payerEndpoints.getPayerPage, { params: tokenOf(link) });
const paymentOf = async (link) => (await readLink(owner, link)).payments.at(-1);

/** Two attempts at one link, begun far enough apart that they share no page. */
async function twoAttempts() {
  const link = await createLink(owner);
  const first = await begin(link);
  await minutesLater(11);
  return { link, first, second: await begin(link) };
}

describe('a payment', () => {
  it("is made by the gateway's status, and not by the payer's return", async () => {
    const link = await createLink(owner, { email: 'payer@payer.example', description: 'Rent' });
    const attempt = await begin(link);

    const early = await comeBack(server.nobody, attempt);
    expect([early.status, early.headers.get('location')]).toEqual([303, link.url]);
    expect((await readLink(owner, link)).status).toBe('PENDING');

    gateway.pay(attempt);
    await Promise.all([comeBack(server.nobody, attempt), comeBack(server.nobody, attempt)]);

    expect(await readLink(owner, link)).toMatchObject({
      status: 'PAID',
      payments: [{ amount: '90000.000', refundable: '90000.000', cardNumber: '450875******1019' }],
    });
    expect(await messagesTo(server, 'owner@market.example')).toMatchObject([
      { subject: 'Paid: 90,000 IQD' },
    ]);
    expect((await messagesTo(server, 'payer@payer.example'))[0].text).toContain('You paid 90,000');
  });

  it('is found with no return and no callback, even after an outage', async () => {
    const link = await createLink(owner);
    gateway.pay(await begin(link));

    gateway.setDown(true);
    await minutesLater(2);
    gateway.setDown(false);
    expect((await readLink(owner, link)).status).toBe('PENDING');

    await minutesLater(2);
    expect((await readLink(owner, link)).status).toBe('PAID');
  });

  it('can be tried again after a decline, or when the gateway was down', async () => {
    const link = await createLink(owner);
    gateway.next('start', 'error');
    const refused = server.nobody.call(payerEndpoints.startPayment, { params: tokenOf(link) });
    expect(await outcomeOf(refused)).toBe('GATEWAY_UNAVAILABLE');

    const declined = await begin(link);
    gateway.decline(declined);
    await comeBack(server.nobody, declined);
    expect(await pageOf(link)).toMatchObject({
      state: 'payable',
      lastAttempt: { outcome: 'failed', failure: 'declined' },
    });
    expect(await begin(link)).not.toBe(declined);
  });

  it('is begun once for two tabs', async () => {
    const link = await createLink(owner);
    const slowStart = gateway.next('start', 'hold');
    const first = begin(link);
    await slowStart.reached;
    const second = begin(link);
    slowStart.release();

    expect(await second).toBe(await first);
  });

  it('taken a second time is recorded and flagged', async () => {
    const { link, first, second } = await twoAttempts();
    for (const attempt of [first, second]) gateway.pay(attempt);
    await Promise.all([first, second].map((attempt) => comeBack(server.nobody, attempt)));

    const { status, needsAttention, payments } = await readLink(owner, link);
    expect([status, needsAttention]).toEqual(['PAID', true]);
    expect(payments.map(({ flag }) => flag)).toEqual([null, 'duplicate']);
    const query = { filters: { attention: { eq: 'flagged' } } };
    expect((await owner.ok(linkEndpoints.listLinks, { query })).data).toMatchObject([
      { id: link.id },
    ]);
  });

  it('stands when an earlier attempt expires after it', async () => {
    const { link, first, second } = await twoAttempts();
    gateway.pay(second);
    await comeBack(server.nobody, second);
    gateway.expire(first);
    await minutesLater(5);

    const { status, payments } = await readLink(owner, link);
    expect([status, payments.length, (await pageOf(link)).state]).toEqual(['PAID', 1, 'paid']);
  });

  it('on a cancelled link leaves it so, and can be refunded even where refunds are off', async () => {
    const ordinary = await paidLink(owner, gateway);
    const link = await createLink(owner);
    const attempt = await begin(link);
    await changeLink(owner, link, { status: 'CANCELED' });
    gateway.pay(attempt);
    await minutesLater(1);
    const { id: referenceUuid, flag } = await paymentOf(link);
    expect(flag).toBe('dead_link');
    expect(await pageOf(link)).toMatchObject({
      state: 'canceled',
      lastAttempt: { outcome: 'flagged' },
    });

    await setUp({ isRefundEnabled: false });
    expect((await refund(owner, ordinary, '1000')).body.message).toMatch(/^You cannot do a refund/);
    expect((await refund(owner, { referenceUuid }, '90000')).body.status).toBe('COMPLETED');
    expect(await readLink(owner, link)).toMatchObject({
      status: 'CANCELED',
      needsAttention: false,
    });
    await setUp();
  });

  it('of another amount pays nothing', async () => {
    const link = await createLink(owner);
    const attempt = await begin(link);
    gateway.pay(attempt, { amount: '90' });
    await comeBack(server.nobody, attempt);

    expect(await readLink(owner, link)).toMatchObject({
      status: 'PENDING',
      payments: [{ amount: '90.000', flag: 'wrong_amount' }],
    });
  });
});

describe('a refund', () => {
  it('can take exactly what is left, and not a cent more', async () => {
    const link = await paidLink(owner, gateway, { amount: '50.30', currency: 'USD' });
    expect((await refund(owner, link, '20.10')).status).toBe(201);
    expect((await readLink(owner, link)).status).toBe('PARTIALLY_REFUNDED');

    const { status, body } = await refund(owner, link, '30.21');
    expect([status, body.message]).toEqual([422, 'Maximum allowed refund amount is 30.20 USD']);
    expect((await refund(owner, link, '30.20')).body.status).toBe('COMPLETED');
    expect((await readLink(owner, link)).status).toBe('REFUNDED');
    expect(gateway.totals('USD')).toEqual({ charged: 5030n, refunded: 5030n });
  });

  it("needs a key, the user's password, and the payment's currency", async () => {
    const link = await paidLink(owner, gateway);
    const faultOf = async (fields) => {
      const { body } = await refund(owner, link, '1000', fields);
      return body.fields ?? body.code;
    };

    expect(await faultOf({ key: '' })).toBe('IDEMPOTENCY_KEY_REQUIRED');
    expect(await faultOf({ credentials: { password: 'a'.repeat(64) } })).toEqual({
      'credentials.password': 'The password is incorrect',
    });
    expect(await faultOf({ currency: 'USD' })).toEqual({ currency: 'Must be in IQD' });
    expect((await paymentOf(link)).refunds).toEqual([]);
  });

  it('sent twice at once, and called back twice, is made once', async () => {
    const link = await paidLink(owner, gateway);
    const twice = [1, 2].map(() => refund(owner, link, '20000', { key: link.id }));
    const [{ body: first }, { body: second }] = await Promise.all(twice);
    await Promise.all([1, 2].map(() => gateway.sendCallback(first.id)));

    expect(second.id).toBe(first.id);
    expect(await paymentOf(link)).toMatchObject({
      refundable: '70000.000',
      refunds: [{ id: first.id }],
    });
    const other = refund(owner, link, '30000', { key: link.id });
    expect(await outcomeOf(other)).toBe('IDEMPOTENCY_KEY_REUSED');
  });

  it('succeeds for one of two people whose sums do not both fit', async () => {
    const link = await paidLink(owner, gateway);
    const outcomes = await Promise.all([1, 2].map(() => outcomeOf(refund(owner, link, '60000'))));

    expect(outcomes.toSorted()).toEqual(['OK', 'REFUND_TOO_LARGE']);
  });

  it.each(['error', 'drop'])(
    'stays pending after a gateway’s %s, and then goes once',
    async (mishap) => {
      const link = await paidLink(owner, gateway);
      gateway.next('refund', mishap);
      const { status, body } = await refund(owner, link, '60000');
      expect([status, body.status]).toEqual([202, 'PENDING']);
      expect(await paymentOf(link)).toMatchObject({ refunded: '0.000', refundable: '30000.000' });

      await minutesLater(2);
      expect(await paymentOf(link)).toMatchObject({
        refunded: '60000.000',
        refundable: '30000.000',
      });
      const sent = gateway.requestsFor('refund').filter(({ text }) => text.includes(body.id));
      expect(sent).toHaveLength(mishap === 'error' ? 2 : 1);
    },
  );

  it('that is declined, at once or later, frees its amount and says so', async () => {
    const link = await paidLink(owner, gateway);
    gateway.next('refund', 'decline');
    expect(await outcomeOf(refund(owner, link, '90000'))).toBe('REFUND_DECLINED');

    gateway.next('refund', 'pend');
    const { body: pending } = await refund(owner, link, '90000');
    gateway.finishRefund(pending.id, 'declined');
    await gateway.sendCallback(pending.id);
    await vi.waitUntil(async () => (await paymentOf(link)).refundable === '90000.000', 30_000);

    const after = await readLink(owner, link);
    expect([after.status, typesIn(after).at(-1)]).toEqual(['PAID', 'refundFailed']);
    const [{ subject }] = await messagesTo(server, 'owner@market.example');
    expect(subject).toBe('A refund of 90,000 IQD failed');
    const query = { filters: { status: { eq: 'FAILED' } } };
    expect((await owner.ok(refundEndpoints.listRefunds, { query })).data).toHaveLength(2);
  });

  it('leaves out what has been charged back on the same card', async () => {
    const link = await paidLink(owner, gateway);
    const rrn = '000731942058';
    await server.db
      .updateTable('payments')
      .set({ rrn })
      .where('id', '=', link.referenceUuid)
      .execute();
    const transactionDate = zoneClock('Asia/Baghdad').toWallTime(server.services.now());
    const row = {
      rrn,
      transactionDate,
      settlementDate: transactionDate.slice(0, 10),
      cardNumber: '450875******1019',
    };
    await importRows(server, '100000001', [
      { ...row, type: 'Chargeback', amount: '-50000' },
      { ...row, type: 'Chargeback reversal', amount: '20000' },
      { ...row, type: 'Chargeback', amount: '-7000', cardNumber: '512345******0008' },
    ]);

    expect((await paymentOf(link)).refundable).toBe('60000.000');
    expect(await outcomeOf(refund(owner, link, '60001'))).toBe('REFUND_TOO_LARGE');
  });
});
