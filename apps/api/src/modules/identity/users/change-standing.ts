import type { LockRequest } from '@tajir/contracts';
import type { Db } from '../../../platform/database/database';
import { isUuid } from '../../../platform/database/ids';
import type { Caller } from '../../../platform/http/caller';
import { forgetHits } from '../../../platform/rate-limit';
import { notFound, Refusal } from '../../../platform/refusal';
import type { Services } from '../../../platform/services';
import { recordAudit } from '../../audit';
import { lockedFrom } from '../accounts/attempts';
import { updateUser, type UserRow } from '../accounts/user-rows';
import { endSessionsOf } from '../sessions/live-session';
import { textLimitsOf } from '../verification/message-limits';
import { isInInstitution } from './user-scope';

interface Change {
  event: string;
  apply(trx: Db, user: UserRow, now: Date): Promise<void>;
}

export const lockChange = (request: LockRequest): Change => ({
  event: request.isLocked ? 'locked' : 'unlocked',
  async apply(trx, user, now) {
    await updateUser(trx, user.id, {
      email_attempts_left: request.emailAttempts,
      code_attempts_left: request.otpAttempts,
      login_attempts_left: request.loginAttempts,
      locked_until: null,
      ...(request.isLocked && lockedFrom(now)),
    });
    await forgetHits(trx, textLimitsOf(user));
  },
});

export const BLOCK: Change = {
  event: 'blocked',
  async apply(trx, user, now) {
    await updateUser(trx, user.id, { blocked_at: now });
    // Or else lifting the block would bring whoever caused it back in.
    await endSessionsOf(trx, user.id, now);
  },
};

export const ACTIVATE: Change = {
  event: 'activated',
  apply: (trx, user, now) =>
    updateUser(trx, user.id, { blocked_at: null, frozen_at: null, reactivated_at: now }),
};

/** Applies an admin's change to an account of their institution, and audits it. */
export async function changeStanding(
  services: Services,
  caller: Caller,
  id: string,
  change: Change,
) {
  if (!isUuid(id)) throw notFound();

  await services.db.transaction().execute(async (trx) => {
    const user = await trx
      .selectFrom('users')
      .selectAll()
      .where(isInInstitution(caller))
      .where('id', '=', id)
      .where('removed_at', 'is', null)
      .forNoKeyUpdate()
      .executeTakeFirstOrThrow(notFound);
    if (change === BLOCK && user.id === caller.userId) throw new Refusal('NOT_ON_ONESELF');

    await change.apply(trx, user, services.now());
    await recordAudit(trx, {
      action: `user.${change.event}`,
      actor: caller,
      institutionId: caller.institution.id,
      merchantId: user.merchant_id,
      subjectId: user.id,
    });
  });
}
