import { ADMIN_ROLES } from '@tajir/contracts';
import type { Db } from '../../../platform/database/database';
import type { Caller } from '../../../platform/http/caller';
import { notFound, Refusal } from '../../../platform/refusal';
import type { Services } from '../../../platform/services';
import { recordAudit, type Actor } from '../../audit';
import { updateUser, type UserRow } from '../accounts/user-rows';
import { endSessionsOf } from '../sessions/live-session';
import { clearTwoStep } from '../two-step/set-up';
import { isSelfOr } from './user-scope';

/** The row stays, for the records that name it. Its email and phone can be used again. */
export async function markRemoved(
  trx: Db,
  user: Pick<UserRow, 'id' | 'institution_id' | 'merchant_id'>,
  now: Date,
  actor?: Actor,
): Promise<void> {
  await updateUser(trx, user.id, { removed_at: now });
  await endSessionsOf(trx, user.id, now);
  await clearTwoStep(trx, user.id);
  await recordAudit(trx, {
    action: 'user.removed',
    actor,
    institutionId: user.institution_id,
    merchantId: user.merchant_id,
    subjectId: user.id,
  });
}

/** The others are locked, so that two admins who leave at once do not each count on the other. */
async function checkAnotherAdminStays(trx: Db, user: UserRow) {
  if (!ADMIN_ROLES.some((role) => role === user.role)) return;
  const admins = await trx
    .selectFrom('users')
    .select('id')
    .where('role', '=', user.role)
    .where('institution_id', 'is not distinct from', user.institution_id)
    .where('removed_at', 'is', null)
    .where('blocked_at', 'is', null)
    .orderBy('id')
    .forNoKeyUpdate()
    .execute();
  if (admins.every(({ id }) => id === user.id)) throw new Refusal('LAST_ADMIN');
}

export async function removeUser(services: Services, caller: Caller, email: string): Promise<void> {
  await services.db.transaction().execute(async (trx) => {
    const user = await trx
      .selectFrom('users')
      .selectAll()
      .where(isSelfOr(caller, 'users:manage'))
      .where('email', '=', email)
      .where('removed_at', 'is', null)
      .executeTakeFirstOrThrow(notFound);
    await checkAnotherAdminStays(trx, user);
    await markRemoved(trx, user, services.now(), caller);
  });
}
