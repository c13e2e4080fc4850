import type { Db } from '../../../platform/database/database';
import { defineEvent } from '../../../platform/events';
import type { Caller } from '../../../platform/http/caller';
import { notFound } from '../../../platform/refusal';
import type { Services } from '../../../platform/services';
import { recordAudit, type Actor } from '../../audit';
import { updateUser, type UserRow } from '../accounts/user-rows';
import { endSessionsOf } from '../sessions/live-session';
import { clearTwoStep } from '../two-step/set-up';
import { checkAnotherAdminStays } from './last-admin';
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

/** Lets the modules above refuse, while the user still has work that must go to someone else. */
export const userLeaving = defineEvent<{ trx: Db; user: UserRow }>();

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
    await userLeaving.emit({ trx, user });
    await markRemoved(trx, user, services.now(), caller);
  });
}
