import { expect, it, vi } from 'vitest';

const WAIT = { timeout: 15_000 };

/** What every real gateway's adapter must do. `shop` is a merchant on `gateway`. */
export function itTakesPayments(gateway, shop) {
  it.each([
    ['IQD', '25000', '25000', '25000.000'],
    ['USD', '1.1', '1.10', '1.10'],
    ['USD', '9999999999', '9999999999.00', '9999999999.00'],
  ])('charges %s %s as "%s", and reads it back exactly', async (currency, amount, sent, read) => {
    const link = await shop.paidLink({ currency, amount });

    expect(gateway.payments.get(link.attemptId)).toMatchObject({ currency, amount: sent });
    expect(link.status).toBe('PAID');
    expect(link.payments).toMatchObject([{ currency, amount: read, flag: null }]);
    expect(link.payments[0].cardNumber).toMatch(/^\d{6}\*{6}\d{4}$/);
  });

  it('believes neither a return nor a callback while the gateway has no money', async () => {
    const link = await shop.openLink();
    expect((await gateway.returnPayer(link.attemptId)).status).toBe(303);
    expect((await shop.readPage(link)).lastAttempt.outcome).toBe('open');

    gateway.pay(link.attemptId);
    const sendPaid = gateway.prepareCallback(link.attemptId);
    gateway.payments.get(link.attemptId).status = 'declined';
    await sendPaid();

    await vi.waitUntil(async () => (await shop.readPage(link)).lastAttempt.failure, WAIT);
    expect(await shop.readLink(link)).toMatchObject({ status: 'PENDING', payments: [] });
  });

  it.each([
    ['decline', 'declined'],
    ['cancel', 'canceled'],
  ])('tells the payer of a %s, and lets them try again', async (step, failure) => {
    const link = await shop.openLink();
    gateway[step](link.attemptId);
    await gateway.returnPayer(link.attemptId);

    expect((await shop.readPage(link)).lastAttempt).toEqual({ outcome: 'failed', failure });
    expect((await shop.start(link)).body.redirectUrl).not.toBe(link.redirectUrl);
  });

  it('flags a charge of another amount, as it was taken', async () => {
    const link = await shop.openLink();
    gateway.pay(link.attemptId, { amount: '89999.995' });
    await gateway.returnPayer(link.attemptId);

    const { payments } = await shop.readLink(link);
    expect(payments).toMatchObject([{ amount: '89999.995', flag: 'wrong_amount' }]);
  });

  it('refuses a forged callback, and takes a repeated or late one only once', async () => {
    const link = await shop.openLink();
    const sendStale = gateway.prepareCallback(link.attemptId);
    gateway.pay(link.attemptId);
    const sendPaid = gateway.prepareCallback(link.attemptId);

    expect((await gateway.sendCallback(link.attemptId, { isForged: true })).status).toBe(401);
    const { callbackUrl } = gateway.payments.get(link.attemptId);
    expect((await fetch(callbackUrl, { method: 'POST', body: '{}' })).status).toBe(401);

    const ok = { status: 200, text: 'OK' };
    expect(await Promise.all([sendPaid(), sendPaid()])).toEqual([ok, ok]);
    await vi.waitUntil(async () => (await shop.readLink(link)).status === 'PAID', WAIT);
    expect([await sendStale(), await sendPaid()]).toEqual([ok, ok]);
    expect(await shop.readLink(link)).toMatchObject({ status: 'PAID', payments: [{ flag: null }] });
  });

  it.each([
    ['an error page', 'error'],
    ['no answer', 'silence'],
    ['a dropped connection', 'drop'],
    ['an answer of another shape', { body: { hello: 'world' } }],
  ])('cannot start a payment after %s, but can a moment later', async (_, mishap) => {
    const link = await shop.newLink();
    gateway.next('start', mishap);

    expect((await shop.start(link)).body.code).toBe('GATEWAY_UNAVAILABLE');
    expect((await shop.start(link)).status).toBe(200);
  });

  it('follows no redirect', async () => {
    const link = await shop.newLink();
    gateway.next('start', { status: 307, headers: { location: '/elsewhere' }, body: '' });

    expect((await shop.start(link)).status).toBe(503);
    expect(gateway.requests.map(({ url }) => url)).not.toContain('/elsewhere');
  });

  it('finds a payment by polling, once the gateway answers again', async () => {
    const link = await shop.openLink();
    gateway.pay(link.attemptId);
    gateway.setDown(true);
    await gateway.returnPayer(link.attemptId).finally(() => gateway.setDown(false));
    expect((await shop.readPage(link)).lastAttempt.outcome).toBe('open');

    await shop.poll();
    await expect.poll(() => shop.readLink(link), WAIT).toMatchObject({ status: 'PAID' });
  });
}

export function itRefunds(gateway, shop) {
  const refundsOf = ({ attemptId }) =>
    [...gateway.refunds.values()].filter(({ paymentId }) => paymentId === attemptId);

  it('refunds part of a payment', async () => {
    const link = await shop.paidLink();
    const { status, body } = await shop.refund(link, '20000');

    expect([status, body.status]).toEqual([201, 'COMPLETED']);
    expect(refundsOf(link)).toMatchObject([{ id: body.id, amount: '20000', status: 'completed' }]);
  });

  it("fails a declined refund, in the gateway's words", async () => {
    const link = await shop.paidLink();
    gateway.next('refund', 'decline');
    const { body } = await shop.refund(link, '20000');

    expect(body.code).toBe('REFUND_DECLINED');
    expect(body.message).toMatch(/no money has moved: .*declined/i);
    expect((await shop.readLink(link)).payments[0].refundable).toBe('90000.000');
  });

  it("fails a refund that the gateway's own books do not cover", async () => {
    const link = await shop.paidLink();
    gateway.payments.get(link.attemptId).amount = '10000';

    expect((await shop.refund(link, '20000')).body.code).toBe('REFUND_DECLINED');
    expect(refundsOf(link)).toEqual([]);
  });

  it.each([
    ['never arrived', 'error'],
    ['was made, with the answer lost', 'drop'],
    ['was made, with the answer too late', 'hold'],
    ['met a wrong password', { status: 401, body: {} }],
  ])('keeps a refund pending that %s, and then completes it once', async (_, mishap) => {
    const link = await shop.paidLink();
    gateway.next('refund', mishap);
    const { status, body } = await shop.refund(link, '20000');
    expect([status, body.status]).toEqual([202, 'PENDING']);

    await shop.poll();
    await expect.poll(() => shop.refundStatusOf(body), WAIT).toBe('COMPLETED');
    expect(refundsOf(link)).toMatchObject([{ id: body.id }]);
  });

  it('asks for the status of a refund whose ID is refused as repeated', async () => {
    const link = await shop.paidLink();
    gateway.next('refund', 'drop');
    const { body } = await shop.refund(link, '20000');

    // The first status call has not caught up, so the refund is sent again.
    gateway.lagOnce(body.id);
    await shop.poll();
    await expect.poll(() => shop.refundStatusOf(body), WAIT).toBe('COMPLETED');
    const isAboutIt = ({ url, text }) => (url + text).includes(body.id);
    expect(gateway.requestsFor('refund').filter(isAboutIt)).toHaveLength(2);
    expect(refundsOf(link)).toHaveLength(1);
  });

  it.each([
    ['completed', 'COMPLETED'],
    ['declined', 'FAILED'],
  ])('follows a pending refund until it is %s', async (outcome, status) => {
    gateway.next('refund', 'pend');
    const { body } = await shop.refund(await shop.paidLink(), '20000');
    await shop.poll();
    await expect.poll(() => shop.refundStatusOf(body), WAIT).toBe('PENDING');

    gateway.finishRefund(body.id, outcome);
    await shop.poll();
    await expect.poll(() => shop.refundStatusOf(body), WAIT).toBe(status);
  });
}
