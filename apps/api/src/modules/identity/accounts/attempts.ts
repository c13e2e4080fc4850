import { ACCOUNT_RULES } from '@tajir/contracts';
import type { Db } from '../../../platform/database/database';
import type { Caller, RequestOrigin } from '../../../platform/http/caller';
import { fieldRefusal, Refusal } from '../../../platform/refusal';
import type { Services } from '../../../platform/services';
import { later } from '../../../platform/time';
import { isRightPassword } from './passwords';
import { auditOwn, lockUser, updateUser, type UserRow } from './user-rows';

export const UNLOCKED = { login_attempts_left: ACCOUNT_RULES.loginAttempts, locked_until: null };

export const lockedFrom = (now: Date) => ({
  login_attempts_left: 0,
  locked_until: later(now, { minutes: ACCOUNT_RULES.lockMinutes }),
});

export const isLocked = ({ locked_until }: UserRow, now: Date) =>
  locked_until !== null && locked_until > now;

/** A lock that has run out gives all the tries back. */
export const loginAttemptsLeft = (user: UserRow, now: Date) =>
  user.locked_until && !isLocked(user, now)
    ? ACCOUNT_RULES.loginAttempts
    : user.login_attempts_left;

export const lockRefusal = (seconds: number) =>
  new Refusal('ACCOUNT_LOCKED', { values: { minutes: Math.ceil(seconds / 60) } });

/** A refusal that does not count, as when the password was right and a code is still to come. */
export interface Failure {
  refusal: Refusal;
  counts: boolean;
}

/**
 * Settles one try at proving who one is. Tries take turns on the user's row, so that a burst of
 * guesses gets no more answers than three one after another.
 */
export async function settleAttempt(
  services: Services,
  userId: string,
  origin: RequestOrigin,
  judge: (trx: Db, user: UserRow) => Promise<Failure | undefined> | Failure | undefined,
): Promise<void> {
  const now = services.now();

  // Returned rather than thrown, since a throw would roll the count back.
  const refusal = await services.db.transaction().execute(async (trx) => {
    const user = await lockUser(trx, userId);
    if (isLocked(user, now)) return lockRefusal((Number(user.locked_until) - Number(now)) / 1000);

    const failure = await judge(trx, user);
    if (!failure) await updateUser(trx, userId, UNLOCKED);
    if (!failure?.counts) return failure?.refusal;

    const left = loginAttemptsLeft(user, now) - 1;
    if (left > 0) {
      await updateUser(trx, userId, { login_attempts_left: left, locked_until: null });
      return failure.refusal;
    }
    await updateUser(trx, userId, lockedFrom(now));
    await auditOwn(trx, user, origin, 'locked');
    return lockRefusal(ACCOUNT_RULES.lockMinutes * 60);
  });
  if (refusal) throw refusal;
}

/** For actions that a stolen token or an unattended screen must not be enough for. */
export async function confirmPassword(
  services: Services,
  caller: Caller,
  digest: string,
  fieldPath = 'password',
) {
  const { password_hash } = await services.db
    .selectFrom('users')
    .select('password_hash')
    .where('id', '=', caller.userId)
    .executeTakeFirstOrThrow();
  const isRight = await isRightPassword(digest, password_hash);

  await settleAttempt(services, caller.userId, caller, () =>
    isRight ? undefined : { refusal: fieldRefusal(fieldPath, 'passwordWrong'), counts: true },
  );
}
