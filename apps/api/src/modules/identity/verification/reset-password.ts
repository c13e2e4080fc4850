import { ACCOUNT_RULES } from '@tajir/contracts';
import type { RequestOrigin } from '../../../platform/http/caller';
import { Refusal } from '../../../platform/refusal';
import type { Services } from '../../../platform/services';
import { replacePassword } from '../accounts/change-password';
import { lockUserBy, updateUser } from '../accounts/user-rows';
import { renewOwnerInvitations } from '../invitations/invite-user';
import { sendStaffInvitation } from '../staff/invite-staff';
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
    await updateUser(trx, user.id, { email_attempts_left: ACCOUNT_RULES.emailAttempts });
  });
}
