import { ACCOUNT_RULES } from '@tajir/contracts';
import type { RequestOrigin } from '../../../platform/http/caller';
import type { Services } from '../../../platform/services';
import { auditOwn, lockUserBy, updateUser } from '../accounts/user-rows';
import { spendLinkToken } from './account-tokens';
import { enforceResendWait } from './message-limits';
import { sendCode } from './send-code';
import { sendLink } from './send-link';

export async function resendEmail(services: Services, email: string): Promise<void> {
  await enforceResendWait(services, email);
  await services.db.transaction().execute(async (trx) => {
    const user = await lockUserBy(trx, 'email', email);
    if (user?.password_hash && !user.email_verified_at)
      await sendLink(services, trx, user, 'verify_email');
  });
}

export async function verifyEmail(services: Services, token: string, origin: RequestOrigin) {
  await services.db.transaction().execute(async (trx) => {
    const user = await spendLinkToken(services, trx, 'verify_email', token);
    await updateUser(trx, user.id, {
      email_verified_at: services.now(),
      email_attempts_left: ACCOUNT_RULES.emailAttempts,
    });
    await auditOwn(trx, user, origin, 'email_verified');

    // Only now, so that the code is fresh when its screen appears.
    if (!user.phone_verified_at) await sendCode(services, trx, user);
  });
}
