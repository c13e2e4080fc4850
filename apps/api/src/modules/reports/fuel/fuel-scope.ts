import { sql } from 'kysely';
import { idsOf } from '../../../platform/database/ids';
import { fieldRefusal, Refusal } from '../../../platform/refusal';
import type { Asking } from '../serving/served-report';

/** Refuses a merchant that is no fuel station. Staff who ask for all get those that are. */
export async function ofFuelStations(asking: Asking): Promise<Asking> {
  const { services, scope } = asking;
  const merchants = await services.db
    .selectFrom('merchants')
    .select(['id', 'code', 'name'])
    .where(sql<boolean>`id = ANY (${idsOf(scope.merchants)}::bigint[])`)
    .where('is_gas_station', '=', true)
    .execute();

  if (merchants.length === scope.merchants.length) return asking;
  if (!scope.isAllMerchants) throw new Refusal('NOT_A_FUEL_STATION');
  return { ...asking, scope: { ...scope, merchants } };
}

/** Each merchant has shifts of its own, so a call about shifts is about one merchant. */
export function soleMerchantOf({ scope }: Asking) {
  const [merchant, another] = scope.merchants;
  if (!merchant || another) throw fieldRefusal('merchantId', 'required');
  return merchant;
}
