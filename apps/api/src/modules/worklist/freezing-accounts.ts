import { ACCOUNT_RULES, WORKLIST_RULES, type FreezingAccount } from '@tajir/contracts';
import { daysBetween } from '@tajir/domain';
import { sql } from 'kysely';
import type { Condition } from '../../platform/database/conditions';
import { listingOf, type Listing } from '../../platform/database/listing';
import { callerMay } from '../../platform/http/authorize';
import { later } from '../../platform/time';
import { freezesBy, LAST_ACTIVITY } from '../identity';
import { visibleMerchants } from '../merchants';
import type { Desk } from './section';

/** The accounts of staff and of applicants belong to no merchant, and are an admin's concern. */
function isCallersConcern({ db, caller }: Desk): Condition {
  if (callerMay(caller, 'users:manage')) return sql`TRUE`;
  return sql`users.merchant_id IN ${visibleMerchants(db, caller).select('merchants.id')}`;
}

export function freezingAccounts(desk: Desk): Listing<FreezingAccount> {
  const { caller, now, today, dayOf } = desk;

  return listingOf({
    rows: (db) =>
      db
        .selectFrom('users')
        .leftJoin('merchants', 'merchants.id', 'users.merchant_id')
        .select([
          'users.id',
          'users.email',
          'users.first_name as firstName',
          'users.last_name as lastName',
          'users.role as userType',
          'merchants.code as merchantId',
          'merchants.name as merchantName',
          LAST_ACTIVITY.as('lastActiveAt'),
        ])
        .where('users.institution_id', '=', caller.institution.id)
        .where(isCallersConcern(desk))
        .where('users.blocked_at', 'is', null)
        .where('merchants.blocked_at', 'is', null)
        .where(freezesBy(later(now, { days: WORKLIST_RULES.freezeWarningDays }))),
    order: { sort: 'freezesOn', value: LAST_ACTIVITY, id: sql.ref('users.id') },
    toRecord({ lastActiveAt, ...row }) {
      const freezesOn = dayOf(later(lastActiveAt, { days: ACCOUNT_RULES.inactivityDays }));
      return { ...row, freezesOn, daysLeft: Math.max(0, daysBetween(today, freezesOn)) };
    },
  });
}
