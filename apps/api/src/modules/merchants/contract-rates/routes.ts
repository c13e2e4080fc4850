import { contractRateEndpoints as endpoints } from '@tajir/contracts';
import type { Db } from '../../../platform/database/database';
import { route, type Context } from '../../../platform/http/route';
import { notFound } from '../../../platform/refusal';
import { visibleMerchants } from '../visibility';
import { addContractRate, listContractRates, removeContractRate } from './contract-rates';

/** Answers with the merchant's rates, as the change leaves them if there is one. */
function withRates(
  { services, caller, params }: Context<typeof endpoints.listContractRates>,
  change?: (trx: Db, merchantId: string) => Promise<void>,
) {
  return services.db.transaction().execute(async (trx) => {
    const { id } = await visibleMerchants(trx, caller)
      .select('id')
      .where('code', '=', params.merchantId)
      .executeTakeFirstOrThrow(notFound);
    await change?.(trx, id);
    return { rates: await listContractRates(trx, id) };
  });
}

export const contractRateRoutes = [
  route(endpoints.listContractRates, (call) => withRates(call)),

  route(endpoints.addContractRate, (call) =>
    withRates(call, (trx, id) => addContractRate(trx, call.caller, id, call.body)),
  ),

  route(endpoints.removeContractRate, (call) =>
    withRates(call, (trx, id) => removeContractRate(trx, call.caller, id, call.params.id)),
  ),
];
