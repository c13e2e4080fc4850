import type { Db } from '../../platform/database/database';
import type { Caller } from '../../platform/http/caller';
import { fieldRefusal, notFound } from '../../platform/refusal';
import { visibleMerchants, visibleOutlets } from './visibility';

interface Named {
  id: string;
  code: string;
  name: string;
}

/** The rows that a call is about, already checked against its caller. */
export interface DataScope {
  /** Never empty. Several only where staff name outlets of different merchants. */
  merchants: Named[];
  /** Null for every row of those merchants, those without an outlet too. */
  outlets: Named[] | null;
}

const OUTLET_COLUMNS = ['outlets.id', 'outlets.code', 'outlets.name'] as const;

async function scopeOfMerchant(db: Db, caller: Caller, key: 'id' | 'code', value: string) {
  const merchant = await visibleMerchants(db, caller)
    .select(['id', 'code', 'name'])
    .where(key, '=', value)
    .executeTakeFirstOrThrow(notFound);
  const outlets =
    caller.outletIds && (await visibleOutlets(db, caller).select(OUTLET_COLUMNS).execute());
  return { merchants: [merchant], outlets };
}

/** As much of the merchant as the caller may see. */
export function merchantScope(db: Db, caller: Caller, merchantCode: string): Promise<DataScope> {
  return scopeOfMerchant(db, caller, 'code', merchantCode);
}

/** The caller's own merchant. The bank's staff have none, and must name one. */
async function ownScope(db: Db, caller: Caller): Promise<DataScope> {
  if (caller.merchantId) return scopeOfMerchant(db, caller, 'id', caller.merchantId);
  throw fieldRefusal('merchantId', 'required');
}

/** Refuses the whole list if the caller may not see one of the outlets. */
export async function outletsScope(
  db: Db,
  caller: Caller,
  outletCodes: readonly string[],
): Promise<DataScope> {
  const named = visibleOutlets(db, caller).where('outlets.code', 'in', outletCodes);
  const outlets = await named.select(OUTLET_COLUMNS).orderBy('outlets.code').execute();
  if (outlets.length < new Set(outletCodes).size) throw notFound();

  const merchants = await named
    .select(['merchants.id', 'merchants.code', 'merchants.name'])
    .distinct()
    .orderBy('merchants.code')
    .execute();
  return { merchants, outlets };
}

/** How a request names what it is about, in the processor's codes. */
export interface ScopeRequest {
  merchantId?: string;
  outletId?: string;
  outlets?: string[];
}

export async function requestedScope(
  db: Db,
  caller: Caller,
  { merchantId, outletId, outlets }: ScopeRequest,
): Promise<DataScope> {
  const outletCodes = outletId ? [outletId] : outlets;
  if (!outletCodes)
    return merchantId ? merchantScope(db, caller, merchantId) : ownScope(db, caller);

  const scope = await outletsScope(db, caller, outletCodes);
  if (merchantId && scope.merchants.some(({ code }) => code !== merchantId)) throw notFound();
  return scope;
}
