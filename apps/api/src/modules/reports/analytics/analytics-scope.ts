import { Refusal } from '../../../platform/refusal';
import { familyScope, requestedScope, type ScopeRequest } from '../../merchants';
import type { Call } from '../serving/served-report';

/** The product is sold to merchants. The bank's own staff need none. */
async function requireAnalytics({ services, caller }: Call): Promise<void> {
  if (!caller.merchantId) return;
  const merchant = await services.db
    .selectFrom('merchants')
    .select('is_analytics_enabled')
    .where('id', '=', caller.merchantId)
    .executeTakeFirstOrThrow();
  if (!merchant.is_analytics_enabled) throw new Refusal('ANALYTICS_NOT_ENABLED');
}

export async function analyticsScope(call: Call, request: ScopeRequest) {
  await requireAnalytics(call);
  return requestedScope(call.services.db, call.caller, request);
}

export async function groupScope(call: Call, { groupCode }: { groupCode: string }) {
  await requireAnalytics(call);
  return familyScope(call.services.db, call.caller, 'group_code', groupCode);
}

export async function chainScope(call: Call, { chainCode }: { chainCode: string }) {
  await requireAnalytics(call);
  return familyScope(call.services.db, call.caller, 'chain_code', chainCode);
}
