import { ADMIN_ROLES } from '@tajir/contracts';
import { sql } from 'kysely';
import { isOneOf, type Condition } from '../../../platform/database/conditions';
import type { Db } from '../../../platform/database/database';
import { Refusal } from '../../../platform/refusal';
import type { UserRow } from '../accounts/user-rows';

const canSignIn = (table: string): Condition => {
  const user = sql.table(table);
  return sql`(${user}.password_hash IS NOT NULL
    AND coalesce(${user}.removed_at, ${user}.blocked_at, ${user}.frozen_at) IS NULL)`;
};

export const IS_LAST_ADMIN: Condition = sql`(
  ${isOneOf(sql.ref('users.role'), ADMIN_ROLES)} AND ${canSignIn('users')} AND NOT EXISTS (
    SELECT FROM users other
    WHERE other.id <> users.id AND other.role = users.role AND ${canSignIn('other')}
      AND other.institution_id IS NOT DISTINCT FROM users.institution_id
  )
)`;

/** The others are locked, so that two admins who leave at once do not each count on the other. */
export async function checkAnotherAdminStays(trx: Db, user: UserRow) {
  if (!ADMIN_ROLES.some((role) => role === user.role)) return;
  const admins = await trx
    .selectFrom('users')
    .select('id')
    .where('role', '=', user.role)
    .where('institution_id', 'is not distinct from', user.institution_id)
    .where(canSignIn('users'))
    .orderBy('id')
    .forNoKeyUpdate()
    .execute();
  if (admins.length === 1 && admins[0]?.id === user.id) throw new Refusal('LAST_ADMIN');
}
