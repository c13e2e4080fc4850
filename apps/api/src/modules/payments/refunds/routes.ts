import { refundEndpoints as endpoints } from '@tajir/contracts';
import type { Db } from '../../../platform/database/database';
import { isUuid } from '../../../platform/database/ids';
import type { Caller } from '../../../platform/http/caller';
import { route } from '../../../platform/http/route';
import { notFound, Refusal } from '../../../platform/refusal';
import { isVisibleTo, requestedScope } from '../../merchants';
import { createRefund } from './create-refund';
import { refundListing, refundRows, toRefund } from './refund-rows';

async function getRefund(db: Db, caller: Caller, id: string) {
  if (!isUuid(id)) throw notFound();
  const row = await refundRows(db)
    .where('refunds.id', '=', id)
    .where(isVisibleTo(db, caller, 'payments'))
    .executeTakeFirstOrThrow(notFound);
  return toRefund(row);
}

export const refundRoutes = [
  route(endpoints.createRefund, async ({ services, caller, params, body, idempotencyKey }) => {
    const id = await createRefund(services, caller, { ...body, ...params, idempotencyKey });
    const refund = await getRefund(services.db, caller, id);
    if (refund.status !== 'FAILED') return refund;
    throw new Refusal('REFUND_DECLINED', { values: { reason: refund.failure ?? '' } });
  }),

  route(endpoints.listRefunds, async ({ services: { db }, caller, query }) => {
    const scope = await requestedScope(db, caller, query);
    return refundListing(scope, query, caller.institution.timeZone).page(db, query);
  }),

  route(endpoints.getRefund, ({ services, caller, params }) =>
    getRefund(services.db, caller, params.id),
  ),
];
