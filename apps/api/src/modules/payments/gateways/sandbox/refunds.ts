import { sumOf } from '@tajir/domain';
import type { Db } from '../../../../platform/database/database';
import type { Services } from '../../../../platform/services';
import type { RefundRequest, RefundState } from '../gateway';
import { inventReference, sandboxMovedMoney } from './movements';

export async function findSandboxRefund(db: Db, id: string): Promise<RefundState | undefined> {
  const refund = await db
    .selectFrom('sandbox_refunds')
    .select(['reference', 'refusal'])
    .where('id', '=', id)
    .executeTakeFirst();
  return refund && stateOf(refund);
}

function stateOf(refund: { reference: string; refusal: string | null }): RefundState {
  return refund.refusal === null
    ? { state: 'completed', gatewayReference: refund.reference }
    : { state: 'failed', reason: refund.refusal };
}

function lockCharge(trx: Db, id: string) {
  return trx
    .selectFrom('sandbox_checkouts')
    .select(['amount_minor', 'currency'])
    .where('id', '=', id)
    .where('outcome', '=', 'approve')
    .forUpdate()
    .executeTakeFirst();
}

async function refundedOf(trx: Db, chargeId: string): Promise<bigint> {
  const refunds = await trx
    .selectFrom('sandbox_refunds')
    .select('amount_minor')
    .where('charge_id', '=', chargeId)
    .where('refusal', 'is', null)
    .execute();
  return sumOf(refunds.map((refund) => BigInt(refund.amount_minor)));
}

export function refundInSandbox(
  services: Services,
  { id, payment, amount }: RefundRequest,
): Promise<RefundState> {
  return services.db.transaction().execute(async (trx): Promise<RefundState> => {
    const charge = await lockCharge(trx, payment.id);
    if (charge?.currency !== amount.currency) {
      return { state: 'failed', reason: 'There is no such charge in this currency' };
    }

    const earlier = await findSandboxRefund(trx, id);
    if (earlier) return earlier;

    const left = BigInt(charge.amount_minor) - (await refundedOf(trx, payment.id));
    const refund = {
      id,
      charge_id: payment.id,
      reference: inventReference(),
      amount_minor: String(amount.minor),
      refusal: amount.minor > left ? 'The amount is more than is left of the charge' : null,
      made_at: services.now(),
    };
    await trx.insertInto('sandbox_refunds').values(refund).execute();
    if (refund.refusal === null) await sandboxMovedMoney.emit({ services, trx });
    return stateOf(refund);
  });
}
