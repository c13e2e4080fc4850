import { ACCOUNT_RULES } from '@tajir/contracts';
import type { Db } from '../../../platform/database/database';
import type { RequestOrigin } from '../../../platform/http/caller';
import { Refusal } from '../../../platform/refusal';
import type { Services } from '../../../platform/services';
import { replacePassword } from '../accounts/change-password';
import { lockUserBy, updateUser, type UserRow } from '../accounts/user-rows';
import { renewOwnerInvitations } from '../invitations/invite-user';
import { sendStaffInvitation } from '../staff/invite-staff';
import { clearTwoStep } from '../two-step/set-up';
import { spendLinkToken } from './account-tokens';
import { enforceResendWait } from './message-limits';
import { sendLink } from './send-link';

export async function sendResetLink(services: Services, email: string): Promise<void> {
  await enforceResendWait(services, email);
  await services.db.transaction().execute(async (trx) => {
    const user = await lockUserBy(trx, 'email', email);
    if (!user) await renewOwnerInvitations(services, trx, email);
    else if (!user.password_hash) await sendStaffInvitation(services, trx, user);
    else await sendLink(services, trx, user, 'reset_password');
  });
}

interface ResetRequest {
  username: string;
  newPassword: string;
  resetToken: string;
}

/** Anyone can sign up under another's email, and must keep no way in once its owner takes over. */
async function dropUnprovenFactors(trx: Db, user: UserRow) {
  const isUnproven = user.role === 'owner' && !user.merchant_id && !user.email_verified_at;
  if (!isUnproven) return;
  await updateUser(trx, user.id, { phone: null, phone_verified_at: null });
  await clearTwoStep(trx, user.id);
}

/** Two-step sign-in stays on: a mailbox or a SIM alone must not open the account. */
export async function resetPassword(
  services: Services,
  request: ResetRequest,
  origin: RequestOrigin,
) {
  await services.db.transaction().execute(async (trx) => {
    const user = await spendLinkToken(services, trx, 'reset_password', request.resetToken);
    if (user.email !== request.username) throw new Refusal('LINK_INVALID');

    await replacePassword(services, trx, { user, digest: request.newPassword, origin });
    await dropUnprovenFactors(trx, user);

    // Each reset lifts a lock, so endless links would be endless guesses at the second step.
    if (!user.two_step_since) {
      await updateUser(trx, user.id, { email_attempts_left: ACCOUNT_RULES.emailAttempts });
    }
  });
}
