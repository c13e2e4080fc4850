import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { startIxopayServer } from '../support/ixopay-server';
import { startMpgsServer } from '../support/mpgs-server';
import { useTestServer } from '../support/test-server';
import { itRefunds, itTakesPayments } from './adapter-cases';
import { shopAt } from './shop-at';

const LONG_NAME = 'شركة الرافدين للتجارة العامة والمقاولات والنقل المحدودة';

const [ixopay, mpgs] = [await startIxopayServer(), await startMpgsServer()];
const server = useTestServer({
  GATEWAY_ORIGINS: `${ixopay.address}, ${mpgs.address}`,
  GATEWAY_TIMEOUT_SECONDS: '2',
  ACCESS_TOKEN_SECONDS: '3600',
});
afterAll(() => Promise.all([ixopay.stop(), mpgs.stop()]));

function useShop(merchantId, gateway) {
  const shop = {};
  beforeAll(async () => {
    Object.assign(shop, await shopAt(server, merchantId, gateway, LONG_NAME));
  });
  itTakesPayments(gateway, shop);
  itRefunds(gateway, shop);
  return shop;
}

describe('IXOPAY', () => {
  const shop = useShop('IXO', ixopay);
  const refusal = (errorCode, errorMessage) => ({ success: false, errorCode, errorMessage });

  it("signs its request, names the payer, and keeps the gateway's reference", async () => {
    const link = await shop.paidLink({ payerName: 'زينب علي حسن', language: 'ar' });
    const { headers, body } = ixopay.requestsFor('start').at(-1);

    expect(headers['x-signature']).toHaveLength(88);
    expect(body).toMatchObject({
      language: 'ar',
      customer: { firstName: 'زينب', lastName: 'علي حسن' },
    });
    expect(link.payments).toMatchObject([
      { gatewayReference: ixopay.payments.get(link.attemptId).uuid, cardType: 'VISA' },
    ]);
  });

  it("takes an older connector's signature", async () => {
    const { attemptId } = await shop.paidLink();

    expect((await ixopay.sendCallback(attemptId, { bodyHash: 'md5' })).text).toBe('OK');
  });

  it("keeps a refund pending while the gateway does not know the bank's answer", async () => {
    const link = await shop.paidLink();
    ixopay.next('refund', 'pend');
    const { body } = await shop.refund(link, '1000');
    ixopay.finishRefund(body.id, 'unanswered');

    await shop.poll();
    expect(await shop.refundStatusOf(body)).toBe('PENDING');
  });

  it('tells the payer that their page expired', async () => {
    const link = await shop.openLink();
    ixopay.expire(link.attemptId);
    await ixopay.returnPayer(link.attemptId);

    expect((await shop.readPage(link)).lastAttempt.failure).toBe('timedOut');
  });

  it.each(['javascript:void(0)', 'http://gateway.example/pay'])(
    'sends no payer to %s',
    async (redirectUrl) => {
      ixopay.next('start', { body: { success: true, returnType: 'REDIRECT', redirectUrl } });

      expect((await shop.start(await shop.newLink())).body.code).toBe('GATEWAY_UNAVAILABLE');
    },
  );

  it.each([
    [3001, 200],
    [3003, 200],
    [3004, 400],
    [1009, 429],
  ])('does not take error %i for a failed refund', async (code, status) => {
    const link = await shop.paidLink();
    ixopay.next('refund', { status, body: refusal(code, 'Try later') });
    const { body } = await shop.refund(link, '1000');
    expect(body.status).toBe('PENDING');

    await shop.poll();
    await expect.poll(() => shop.refundStatusOf(body)).toBe('COMPLETED');
  });

  it('keeps secrets and card numbers out of what it repeats', async () => {
    const link = await shop.paidLink();
    const words = `Connector ${ixopay.account.apiKey} cannot refund 4508750015741019`;
    ixopay.next('refund', { status: 422, body: refusal(3002, words) });

    const { message } = (await shop.refund(link, '1000')).body;
    expect(message).toContain('Connector … cannot refund 450875******1019 (3002)');
  });
});

describe('MPGS', () => {
  const shop = useShop('MPG', mpgs);

  it('fits long texts into their fields, and keeps what the receipt needs', async () => {
    const link = await shop.paidLink({ description: '🎁'.repeat(100) });
    const { interaction, order } = mpgs.requestsFor('start').at(-1).body;

    expect(interaction.merchant.name).toBe(LONG_NAME.slice(0, 40));
    expect(order.description).toBe('🎁'.repeat(63));
    expect(link.redirectUrl).toMatch(/\/checkout\/pay\/SESSION\w+\?checkoutVersion=1\.0\.0$/);
    expect(link.payments).toMatchObject([
      {
        cardNumber: '512345******0008',
        cardType: 'MASTERCARD',
        rrn: mpgs.payments.get(link.attemptId).receipt,
        authorizationCode: '004217',
      },
    ]);
  });

  it("finds a second card that was tried on the gateway's page after a decline", async () => {
    const link = await shop.openLink();
    mpgs.decline(link.attemptId);
    await mpgs.returnPayer(link.attemptId);
    mpgs.pay(link.attemptId);

    await shop.poll();
    await expect.poll(() => shop.readLink(link)).toMatchObject({ status: 'PAID' });
  });

  const replyWith = (result, gatewayCode) => ({
    status: 201,
    body: { result, response: { gatewayCode }, transaction: { type: 'REFUND' } },
  });

  it.each([
    ['TIMED_OUT', replyWith('FAILURE', 'TIMED_OUT')],
    ['UNKNOWN', replyWith('UNKNOWN', 'UNKNOWN')],
    ['APPROVED_AUTO', replyWith('SUCCESS', 'APPROVED_AUTO')],
    ['LOCK_FAILURE', replyWith('FAILURE', 'LOCK_FAILURE')],
    ['SERVER_BUSY', { status: 400, body: { result: 'ERROR', error: { cause: 'SERVER_BUSY' } } }],
  ])('takes %s for neither a refund nor a failure', async (_, reply) => {
    const link = await shop.paidLink();
    mpgs.next('refund', reply);

    expect((await shop.refund(link, '1000')).body.status).toBe('PENDING');
  });
});

it('logs why a gateway failed, but none of its secrets', () => {
  const log = server.logLines.join('');
  expect(log).toContain('did not answer in time');
  for (const { password, apiKey = password, callbackSecret } of [ixopay.account, mpgs.account]) {
    for (const secret of [password, apiKey, callbackSecret]) expect(log).not.toContain(secret);
  }
});
