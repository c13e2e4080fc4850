import type { Db } from '../../platform/database/database';
import { Refusal } from '../../platform/refusal';

/** Users, with all that decides whether they may be signed in. */
export const accounts = (db: Db) =>
  db
    .selectFrom('users')
    .leftJoin('merchants', 'merchants.id', 'users.merchant_id')
    .select([
      'users.id as user_id',
      'users.email',
      'users.role',
      'users.merchant_id',
      'users.is_outlet_limited',
      'users.blocked_at',
      'users.removed_at',
      'merchants.blocked_at as merchant_blocked_at',
    ]);

interface Standing {
  blocked_at: Date | null;
  removed_at: Date | null;
  merchant_blocked_at: Date | null;
}

export function checkAccountIsOpen(account: Standing): void {
  if (account.removed_at) throw new Refusal('ACCOUNT_REMOVED');
  if (account.blocked_at || account.merchant_blocked_at) throw new Refusal('ACCOUNT_BLOCKED');
}
