import { sql } from 'kysely';
import { isOneOf, type Condition } from '../../platform/database/conditions';
import type { Db } from '../../platform/database/database';
import type { Caller } from '../../platform/http/caller';

function isWithinRole({ role, userId, homeMerchantId }: Caller): Condition {
  switch (role) {
    case 'admin':
    case 'super_admin':
      return sql`TRUE`;
    case 'relationship_manager':
    case 'representative':
      return sql`merchants.id IN (
        SELECT merchant_id FROM merchant_assignments WHERE user_id = ${userId}
      )`;
    case 'owner':
      return sql`(
        merchants.id = ${homeMerchantId}
        OR (merchants.parent_id = ${homeMerchantId} AND merchants.blocked_at IS NULL)
      )`;
    case 'manager':
    case 'accountant':
    case 'cashier':
      return sql`merchants.id = ${homeMerchantId}`;
  }
}

/** Where every query about merchants starts, so that someone else's is simply not found. */
export const visibleMerchants = (db: Db, caller: Caller) =>
  db
    .selectFrom('merchants')
    .where('merchants.institution_id', '=', caller.institution.id)
    .where(isWithinRole(caller));

function isWithinOutletLimit({ outletIds }: Caller, outletColumn: string): Condition {
  return outletIds ? isOneOf(sql.ref(outletColumn), outletIds) : sql`TRUE`;
}

export const visibleOutlets = (db: Db, caller: Caller) =>
  visibleMerchants(db, caller)
    .innerJoin('outlets', 'outlets.merchant_id', 'merchants.id')
    .where('outlets.institution_id', '=', caller.institution.id)
    .where(isWithinOutletLimit(caller, 'outlets.id'));

export const visibleTerminals = (db: Db, caller: Caller) =>
  visibleMerchants(db, caller)
    .innerJoin('terminals', 'terminals.merchant_id', 'merchants.id')
    .where('terminals.institution_id', '=', caller.institution.id)
    .where(isWithinOutletLimit(caller, 'terminals.outlet_id'));

/** For any table whose every row belongs to an outlet. */
export const isVisibleTo = (db: Db, caller: Caller, table: string): Condition =>
  sql`${sql.ref(`${table}.outlet_id`)} IN ${visibleOutlets(db, caller).select('outlets.id')}`;
