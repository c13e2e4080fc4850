import type { LockRequest } from '@tajir/contracts';
import type { Db } from '../../../platform/database/database';
import { isUuid } from '../../../platform/database/ids';
import type { Caller } from '../../../platform/http/caller';
import { forgetHits } from '../../../platform/rate-limit';
import { notFound, Refusal } from '../../../platform/refusal';
import type { Services } from '../../../platform/services';
import { changesBetween, recordAudit, type AuditEvent } from '../../audit';
import { isLocked, lockedFrom } from '../accounts/attempts';
import { sendSecurityNotice } from '../accounts/security-notice';
import { lockUser, updateUser, type UserRow } from '../accounts/user-rows';
import { endSessionsOf } from '../sessions/live-session';
import { sendStaffInvitation } from '../staff/invite-staff';
import { clearTwoStep } from '../two-step/set-up';
import { textLimitsOf } from '../verification/message-limits';
import { checkAnotherAdminStays } from './last-admin';
import { isInInstitution } from './user-scope';

interface Change {
  event: AuditEvent<'user'>;
  isOnlyForOthers?: true;
  apply(trx: Db, user: UserRow, services: Services): Promise<void>;
}

export const lockChange = (request: LockRequest): Change => ({
  event: request.isLocked ? 'locked' : 'unlocked',
  async apply(trx, user, { now }) {
    await updateUser(trx, user.id, {
      email_attempts_left: request.emailAttempts,
      code_attempts_left: request.otpAttempts,
      login_attempts_left: request.loginAttempts,
      locked_until: null,
      ...(request.isLocked && lockedFrom(now())),
    });
    await forgetHits(trx, textLimitsOf(user));
  },
});

export const blockChange = ({ evenIfLastAdmin }: { evenIfLastAdmin: boolean }): Change => ({
  event: 'blocked',
  isOnlyForOthers: true,
  async apply(trx, user, { now }) {
    if (!evenIfLastAdmin) await checkAnotherAdminStays(trx, user);
    await updateUser(trx, user.id, { blocked_at: now() });
    // Or else lifting the block would bring whoever caused it back in.
    await endSessionsOf(trx, user.id, now());
  },
});

export const ACTIVATE: Change = {
  event: 'activated',
  apply: (trx, user, { now }) =>
    updateUser(trx, user.id, { blocked_at: null, frozen_at: null, reactivated_at: now() }),
};

export const RESET_TWO_STEP: Change = {
  event: 'two_step_reset',
  // One's own takes the password, on the profile screen.
  isOnlyForOthers: true,
  async apply(trx, user, services) {
    if (!user.two_step_since) throw new Refusal('TWO_STEP_IS_OFF');
    await clearTwoStep(trx, user.id);
    // The lost phone may still be signed in.
    await endSessionsOf(trx, user.id, services.now());
    await sendSecurityNotice(services, trx, user, 'twoStepReset');
  },
};

export const RESEND_INVITATION: Change = {
  event: 'invited_again',
  apply: (trx, user, services) => sendStaffInvitation(services, trx, user),
};

const standingOf = (user: UserRow, now: Date) => ({
  isBlocked: user.blocked_at !== null,
  isFrozen: user.frozen_at !== null,
  isLocked: isLocked(user, now),
  hasTwoStep: user.two_step_since !== null,
});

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
    if (change.isOnlyForOthers && user.id === caller.userId) throw new Refusal('NOT_ON_ONESELF');

    await change.apply(trx, user, services);
    const now = services.now();
    await recordAudit(trx, {
      action: `user.${change.event}`,
      actor: caller,
      institutionId: caller.institution.id,
      merchantId: user.merchant_id,
      subjectId: user.id,
      details: changesBetween(standingOf(user, now), standingOf(await lockUser(trx, id), now)),
    });
  });
}
