import type { Db } from '../../../../platform/database/database';
import type { Services } from '../../../../platform/services';
import type { Gateway, PaymentState } from '../gateway';
import { findSandboxRefund, refundInSandbox } from './refunds';

async function paymentStateOf(db: Db, id: string): Promise<PaymentState> {
  const checkout = await db
    .selectFrom('sandbox_checkouts')
    .select(['outcome', 'amount_minor', 'currency'])
    .where('id', '=', id)
    .executeTakeFirst();
  if (!checkout?.outcome) return { state: 'open' };
  if (checkout.outcome !== 'approve') {
    const failure = checkout.outcome === 'decline' ? 'declined' : 'timedOut';
    return { state: 'failed', failure, isFinal: true };
  }

  const charge = await db
    .selectFrom('sandbox_charges')
    .select([
      'reference as gatewayReference',
      'card_number as cardNumber',
      'card_type as cardType',
      'rrn',
      'authorization_code as authorizationCode',
    ])
    .where('id', '=', id)
    .executeTakeFirstOrThrow();
  const amount = { minor: BigInt(checkout.amount_minor), currency: checkout.currency };
  return { state: 'paid', charge: { amount, ...charge } };
}

/** The demo's gateway. It moves no money, and its page asks what should happen. */
export function sandboxGateway(services: Services): Gateway {
  const { db, appUrls } = services;
  return {
    async startPayment({ id, amount, description, merchantName, returnUrl }) {
      await db
        .insertInto('sandbox_checkouts')
        .values({
          id,
          merchant_name: merchantName,
          description,
          currency: amount.currency,
          amount_minor: String(amount.minor),
          return_url: returnUrl,
        })
        .onConflict((conflict) => conflict.doNothing())
        .execute();
      return { redirectUrl: `${appUrls.merchant}/pay/#/sandbox/${id}`, gatewayReference: null };
    },

    getPayment: ({ id }) => paymentStateOf(db, id),
    refund: (request) => refundInSandbox(services, request),
    getRefund: ({ id }) => findSandboxRefund(db, id),
    isAuthentic: () => true,
  };
}
