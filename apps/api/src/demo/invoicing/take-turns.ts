import { chargeableUnit, parseAmount } from '@tajir/domain';
import { digestOfPassword } from '../../modules/identity';
import { markPaidInCash, updateOrder } from '../../modules/invoicing';
import {
  changeLink,
  checkLink,
  createRefund,
  decideSandboxCheckout,
  getLinkDetail,
  paymentsOfOrder,
  readLink,
  startPayment,
  wireAmount,
} from '../../modules/payments';
import { DEMO_PASSWORD } from '../demo-accounts';
import type { Turn } from './demo-sales';
import type { Stage } from './stage';

export interface Sale {
  linkId: string;
  orderId?: string;
}

const REFUND_REASONS = { refundedInPart: 'أصناف تالفة عند التسليم', refunded: 'ألغى الزبون الطلب' };

async function visitGateway(
  stage: Stage,
  linkId: string,
  outcome: 'approve' | 'decline',
  meanwhile?: () => Promise<void>,
) {
  const { services, owner } = stage;
  const link = await stage.inBooks(owner, (books) => readLink(books, linkId));
  const page = await startPayment(services, link, owner);
  stage.pause(2);
  await meanwhile?.();
  await decideSandboxCheckout(services, page.slice(page.lastIndexOf('/') + 1), outcome);
  await checkLink(services, linkId);
}

function aQuarterOf(amount: string, currency: string): string {
  const whole = parseAmount(amount, currency);
  if (!whole.ok) throw new Error(`Not an amount: ${amount}`);
  const step = chargeableUnit(currency) * 50n;
  return wireAmount((whole.minor / 4n / step) * step, currency);
}

async function refund(stage: Stage, { linkId, orderId }: Sale, turn: keyof typeof REFUND_REASONS) {
  const { services, owner } = stage;
  const [payment] = orderId
    ? await paymentsOfOrder(services.db, orderId)
    : (await getLinkDetail(services, linkId)).payments;
  if (!payment) throw new Error('The demo refunds a sale that it has not paid');

  const { amount } = payment.allocations.find((share) => share.orderId === orderId) ?? payment;
  await createRefund(services, owner, {
    gateway: 'sandbox',
    referenceUuid: payment.id,
    orderId,
    amount: turn === 'refunded' ? amount : aQuarterOf(amount, payment.currency),
    description: REFUND_REASONS[turn],
    credentials: { password: digestOfPassword(DEMO_PASSWORD) },
  });
}

function takeTurn(stage: Stage, sale: Sale, turn: Turn): Promise<void> {
  const { linkId, orderId = '' } = sale;
  const cancel = () =>
    stage.inBooks(stage.owner, (books) =>
      orderId
        ? updateOrder(books, { id: orderId, status: 'CANCELED' })
        : changeLink(books, { id: linkId, status: 'CANCELED' }),
    );

  switch (turn) {
    case 'paid':
      return visitGateway(stage, linkId, 'approve');
    case 'declined':
      return visitGateway(stage, linkId, 'decline');
    case 'paidTooLate':
      return visitGateway(stage, linkId, 'approve', cancel);
    case 'cash':
      return stage.inBooks(stage.owner, (books) => markPaidInCash(books, orderId));
    case 'canceled':
      return cancel();
    case 'deactivated':
      return stage.inBooks(stage.owner, (books) =>
        changeLink(books, { id: linkId, status: 'INACTIVE' }),
      );
    case 'refundedInPart':
    case 'refunded':
      return refund(stage, sale, turn);
  }
}

export async function takeTurns(stage: Stage, sale: Sale, turns: readonly Turn[]) {
  for (const turn of turns) {
    stage.pause(60);
    await takeTurn(stage, sale, turn);
  }
}
