import { splitSort, type FieldFilter, type User, type UserStatus } from '@tajir/contracts';
import { sql, type InferResult } from 'kysely';
import { matchesFilter, matchesSearch } from '../../../platform/database/conditions';
import type { Db } from '../../../platform/database/database';
import { isUuid } from '../../../platform/database/ids';
import { keysetPage, mapPage, type PageRequest } from '../../../platform/database/keyset';
import type { Caller } from '../../../platform/http/caller';
import { notFound } from '../../../platform/refusal';
import type { Services } from '../../../platform/services';
import { isLocked, loginAttemptsLeft } from '../accounts/attempts';
import { emailAttemptsLeft } from '../verification/message-limits';
import { isDormant } from './inactivity';
import { IS_LAST_ADMIN } from './last-admin';
import { isInInstitution, isSelfOr } from './user-scope';

export const statusAt = (now: Date) => sql<UserStatus>`CASE
  WHEN users.removed_at IS NOT NULL THEN 'removed'
  WHEN users.blocked_at IS NOT NULL THEN 'blocked'
  WHEN ${isDormant(now)} THEN 'dormant'
  WHEN users.frozen_at IS NOT NULL THEN 'frozen'
  WHEN users.password_hash IS NULL THEN 'invited'
  WHEN users.locked_until > ${now} THEN 'locked'
  ELSE 'active'
END`;

const SEARCHED = sql`concat_ws(' ', users.email, users.phone, users.search_text, merchants.search_text)`;

/** A number is typed with its trunk 0, and stored without. */
export const withoutTrunkZero = (search = '') => search.replace(/^[0٠۰]+(?=\p{Nd})/u, '');

const userRows = (db: Db, now: Date) =>
  db
    .selectFrom('users')
    .leftJoin('merchants', 'merchants.id', 'users.merchant_id')
    .selectAll('users')
    .select([
      'merchants.code as merchant_code',
      'merchants.name as merchant_name',
      statusAt(now).as('status'),
      IS_LAST_ADMIN.as('is_last_admin'),
    ]);

function toUser(row: InferResult<ReturnType<typeof userRows>>[number], now: Date): User {
  return {
    id: row.id,
    email: row.email,
    phoneNbr: row.phone,
    email_verified: row.email_verified_at !== null,
    phone_verified: row.phone_verified_at !== null,
    firstName: row.first_name,
    lastName: row.last_name,
    userType: row.role,
    merchantId: row.merchant_code,
    businessName: row.merchant_name,
    status: row.status,
    isLocked: isLocked(row, now),
    emailAttempts: emailAttemptsLeft(row, now),
    loginAttempts: loginAttemptsLeft(row, now),
    otpAttempts: row.code_attempts_left,
    hasTwoStep: row.two_step_since !== null,
    isLastAdmin: row.is_last_admin,
    lastSignedInAt: row.last_signed_in_at?.toISOString() ?? null,
    frozenAt: row.frozen_at?.toISOString() ?? null,
    createdAt: row.created_at.toISOString(),
  };
}

export async function findUser(services: Services, caller: Caller, email: string): Promise<User> {
  const now = services.now();
  const query = userRows(services.db, now)
    .where(isSelfOr(caller, 'users:read'))
    .where('users.email', '=', email)
    .where('users.removed_at', 'is', null);
  return toUser(await query.executeTakeFirstOrThrow(notFound), now);
}

export async function getUser(services: Services, caller: Caller, id: string): Promise<User> {
  if (!isUuid(id)) throw notFound();
  const now = services.now();
  const query = userRows(services.db, now)
    .where(isInInstitution(caller))
    .where('users.id', '=', id);
  return toUser(await query.executeTakeFirstOrThrow(notFound), now);
}

interface UserListRequest extends PageRequest {
  sort: string;
  search?: string;
  merchantId?: string;
  filters?: { status?: FieldFilter; userType?: FieldFilter };
}

export async function listUsers(services: Services, caller: Caller, request: UserListRequest) {
  const { sort, search, merchantId, filters } = request;
  const now = services.now();
  const query = userRows(services.db, now)
    .where(isInInstitution(caller))
    .where(matchesFilter(statusAt(now), filters?.status))
    .where(matchesFilter(sql.ref('users.role'), filters?.userType))
    .where(matchesFilter(sql.ref('merchants.code'), { eq: merchantId }))
    .where(matchesSearch(SEARCHED, withoutTrunkZero(search)));

  const value = sql.ref(splitSort(sort).key === 'email' ? 'users.email' : 'users.created_at');
  const page = await keysetPage(query, { sort, value, id: sql.ref('users.id') }, request);
  return mapPage(page, (row) => toUser(row, now));
}
