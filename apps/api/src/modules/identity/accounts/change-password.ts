import type { Db } from '../../../platform/database/database';
import type { Caller, RequestOrigin } from '../../../platform/http/caller';
import { fieldRefusal } from '../../../platform/refusal';
import type { Services } from '../../../platform/services';
import { endSessionsOf } from '../sessions/live-session';
import { confirmPassword, UNLOCKED } from './attempts';
import { hashPassword, isRightPassword } from './passwords';
import { reportSecurityChange } from './security-notice';
import { lockUser, updateUser, type UserRow } from './user-rows';

interface PasswordChange {
  user: UserRow;
  digest: string;
  origin: RequestOrigin;
  /** The sign-in that stays. All others end. */
  keptSessionId?: string;
}

export async function replacePassword(services: Services, trx: Db, change: PasswordChange) {
  const { user, digest } = change;
  if (await isRightPassword(digest, user.password_hash)) {
    throw fieldRefusal('newPassword', 'passwordUnchanged');
  }

  await updateUser(trx, user.id, { ...UNLOCKED, password_hash: await hashPassword(digest) });
  await endSessionsOf(trx, user.id, services.now(), change.keptSessionId);
  // A reset that was asked for under the old password must not undo the new one.
  await trx
    .updateTable('account_tokens')
    .set({ used_at: services.now() })
    .where('user_id', '=', user.id)
    .where('purpose', 'in', ['reset_code', 'reset_password'])
    .execute();
  await reportSecurityChange(services, trx, change, 'passwordChanged');
}

export async function changePassword(
  services: Services,
  caller: Caller,
  { password, newPassword }: { password: string; newPassword: string },
): Promise<void> {
  await confirmPassword(services, caller, password);
  await services.db.transaction().execute(async (trx) =>
    replacePassword(services, trx, {
      user: await lockUser(trx, caller.userId),
      digest: newPassword,
      origin: caller,
      keptSessionId: caller.sessionId,
    }),
  );
}
