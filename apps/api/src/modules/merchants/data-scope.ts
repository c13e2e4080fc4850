import { sql } from 'kysely';
import { allOf, type Condition } from '../../platform/database/conditions';
import type { Db } from '../../platform/database/database';
import { idsOf } from '../../platform/database/ids';
import { authorize } from '../../platform/http/authorize';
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
  /** Several where outlets of different merchants are named, or staff ask for all. */
  merchants: Named[];
  /** Null for every row of those merchants, those without an outlet too. */
  outlets: Named[] | null;
  isAllMerchants?: true;
}

/** One ID as an equality, which lets an index give the order; many as one parameter. */
function isAmong(column: string, records: Named[]): Condition {
  const ids = idsOf(records);
  const field = sql.ref(column);
  return ids.length === 1 ? sql`${field} = ${ids[0]}` : sql`${field} = ANY (${ids}::bigint[])`;
}

/** For any table with a `merchant_id` and an `outlet_id`. */
export const isInScope = ({ merchants, outlets }: DataScope, table: string): Condition =>
  allOf([
    isAmong(`${table}.merchant_id`, merchants),
    ...(outlets ? [isAmong(`${table}.outlet_id`, outlets)] : []),
  ]);

const OUTLET_COLUMNS = ['outlets.id', 'outlets.code', 'outlets.name'] as const;

const outletLimitOf = (db: Db, caller: Caller) =>
  caller.outletIds && visibleOutlets(db, caller).select(OUTLET_COLUMNS).execute();

async function scopeOfMerchant(db: Db, caller: Caller, key: 'id' | 'code', value: string) {
  const merchant = await visibleMerchants(db, caller)
    .select(['id', 'code', 'name'])
    .where(key, '=', value)
    .executeTakeFirstOrThrow(notFound);
  return { merchants: [merchant], outlets: await outletLimitOf(db, caller) };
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

/** All that the caller may see: for a MAIN merchant's owner, its SUB merchants too. */
export async function visibleScope(db: Db, caller: Caller): Promise<DataScope> {
  const merchants = await visibleMerchants(db, caller).select(['id', 'code', 'name']).execute();
  return { merchants, outlets: await outletLimitOf(db, caller) };
}

async function allMerchantsScope(db: Db, caller: Caller): Promise<DataScope> {
  authorize(caller, 'reports:institution');
  return { ...(await visibleScope(db, caller)), isAllMerchants: true };
}

/** Those of a group's or a chain's merchants that the caller may see: at most, their own family. */
export async function familyScope(
  db: Db,
  caller: Caller,
  key: 'group_code' | 'chain_code',
  code: string,
): Promise<DataScope> {
  const merchants = await visibleMerchants(db, caller)
    .select(['id', 'code', 'name'])
    .where(key, '=', code)
    .orderBy('code')
    .execute();
  if (merchants.length === 0) throw notFound();
  return { merchants, outlets: await outletLimitOf(db, caller) };
}

/** How a request names what it is about, in the processor's codes. */
export interface ScopeRequest {
  merchantId?: string;
  outletId?: string;
  outlets?: string[];
  /** Counts only where nothing narrower is named. */
  allMerchants?: boolean;
}

export async function requestedScope(
  db: Db,
  caller: Caller,
  { merchantId, outletId, outlets, allMerchants }: ScopeRequest,
): Promise<DataScope> {
  const outletCodes = outletId ? [outletId] : outlets;
  if (!outletCodes) {
    if (merchantId) return merchantScope(db, caller, merchantId);
    return allMerchants ? allMerchantsScope(db, caller) : ownScope(db, caller);
  }

  const scope = await outletsScope(db, caller, outletCodes);
  if (merchantId && scope.merchants.some(({ code }) => code !== merchantId)) throw notFound();
  return scope;
}
