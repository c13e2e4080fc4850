import type { Selectable, Updateable } from 'kysely';
import type { Db } from '../../../platform/database/database';
import type { UsersTable } from '../../../platform/database/tables/identity-tables';
import type { RequestOrigin } from '../../../platform/http/caller';
import { recordAudit, type AuditEvent } from '../../audit';

export type UserRow = Selectable<UsersTable>;

/** Holds the user's row until the transaction ends, so that counters and tokens change in turn. */
export function lockUser(trx: Db, id: string): Promise<UserRow> {
  const user = trx.selectFrom('users').selectAll().where('id', '=', id);
  return user.forNoKeyUpdate().executeTakeFirstOrThrow();
}

/** The same for the account that uses an address, unless it is blocked. */
export function lockUserBy(trx: Db, address: 'email' | 'phone', value: string) {
  return trx
    .selectFrom('users')
    .selectAll()
    .where(address, '=', value)
    .where('removed_at', 'is', null)
    .where('blocked_at', 'is', null)
    .forNoKeyUpdate()
    .executeTakeFirst();
}

export async function updateUser(trx: Db, id: string, values: Updateable<UsersTable>) {
  await trx.updateTable('users').set(values).where('id', '=', id).execute();
}

/** Records what users did to their own account. */
export function auditOwn(
  trx: Db,
  user: UserRow,
  origin: RequestOrigin,
  event: AuditEvent<'user'>,
  details?: Record<string, unknown>,
) {
  const { requestId, ipAddress } = origin;
  return recordAudit(trx, {
    action: `user.${event}`,
    actor: { userId: user.id, email: user.email, requestId, ipAddress },
    institutionId: user.institution_id,
    merchantId: user.merchant_id,
    subjectId: user.id,
    details,
  });
}
