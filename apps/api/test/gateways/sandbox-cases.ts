import { sandboxEndpoints, transactionEndpoints } from '@tajir/contracts';
import { beforeAll, expect, it } from 'vitest';
import { settleSandbox } from '../../src/demo/settle-sandbox';
import { comeBack } from '../support/payment-steps';
import { shopAt } from './shop-at';

export function itHasASandbox(server) {
  let shop;
  beforeAll(async () => {
    shop = await shopAt(server, 'SANDBOX');
  });

  const readCheckout = (id) =>
    server.nobody.call(sandboxEndpoints.getSandboxCheckout, { params: { id } });

  async function decide(link, outcome) {
    const input = { params: { id: link.attemptId }, body: { outcome } };
    await server.nobody.ok(sandboxEndpoints.decideSandboxCheckout, input);
    await comeBack(server.nobody, link.attemptId);
    return shop.readLink(link);
  }

  async function transactionsOf({ payments }) {
    const { data } = await shop.owner.ok(transactionEndpoints.listMerchantTransactions, {
      body: { merchantId: 'SANDBOX', search: payments[0].rrn, sort: '-amount' },
    });
    return data;
  }

  it('shows what it was asked to charge, and nothing for another ID', async () => {
    const { attemptId } = await shop.openLink({ description: 'Two chairs' });

    expect((await readCheckout(attemptId)).body).toMatchObject({
      merchantName: 'SANDBOX',
      description: 'Two chairs',
      amount: '90000.000',
      isFinished: false,
    });
    expect((await readCheckout('nothing')).status).toBe(404);
  });

  it.each([
    ['decline', 'declined'],
    ['timeOut', 'timedOut'],
  ])('ends a checkout for good on %s', async (outcome, failure) => {
    const link = await shop.openLink();
    await decide(link, outcome);

    expect(await decide(link, 'approve')).toMatchObject({ status: 'PENDING', payments: [] });
    expect((await shop.readPage(link)).lastAttempt).toEqual({ outcome: 'failed', failure });
  });

  it('refuses by itself to refund more than it charged', async () => {
    const link = await shop.openLink();
    const paid = await decide(link, 'approve');
    await settleSandbox(server.services);
    await server.db
      .updateTable('sandbox_checkouts')
      .set({ amount_minor: '1000' })
      .where('id', '=', link.attemptId)
      .execute();

    expect((await shop.refund(paid, '2')).body.code).toBe('REFUND_DECLINED');
    await settleSandbox(server.services);
    expect(await transactionsOf(paid)).toMatchObject([{ type: 'sale' }]);
  });

  it('settles a charge and its refund by itself, and only once', async () => {
    const link = await shop.openLink();
    const [paid] = await Promise.all([decide(link, 'approve'), decide(link, 'approve')]);
    const refund = (await shop.refund(paid, '20000')).body;

    const [{ gatewayReference, cardNumber, authorizationCode }] = paid.payments;
    const card = { source: 'ecommerce', outletId: 'SANDBOX-A', cardNumber, authorizationCode };
    const settled = [
      { ...card, type: 'sale', amount: '90000.000', mdr: '1350.000', reference: gatewayReference },
      { ...card, type: 'refund', amount: '-20000.000', reference: refund.gatewayReference },
    ];
    await expect.poll(() => transactionsOf(paid), { timeout: 20_000 }).toMatchObject(settled);

    // As if the server had died between the import and its mark.
    await settleSandbox(server.services);
    for (const table of ['sandbox_charges', 'sandbox_refunds']) {
      const ids = [link.attemptId, refund.id];
      await server.db.updateTable(table).set({ settled_at: null }).where('id', 'in', ids).execute();
    }
    await settleSandbox(server.services);
    expect(await transactionsOf(paid)).toMatchObject(settled);
  });
}
