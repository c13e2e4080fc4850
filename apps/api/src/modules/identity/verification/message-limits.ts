import { ACCOUNT_RULES } from '@tajir/contracts';
import { enforceLimit, type RateLimit } from '../../../platform/rate-limit';
import type { Services } from '../../../platform/services';
import { later } from '../../../platform/time';
import type { UserRow } from '../accounts/user-rows';

export const dailyMessageLimit = (recipient: string): RateLimit => ({
  key: `messages ${recipient}`,
  hits: ACCOUNT_RULES.emailAttempts,
  seconds: 86_400,
});

/** By account as well as by number, so that changing the number does not start the count afresh. */
export const textLimitsOf = ({ id, phone }: UserRow) =>
  [id, ...(phone ? [phone] : [])].map(dailyMessageLimit);

const resendLimit = (address: string): RateLimit => ({
  key: `resend ${address}`,
  hits: 1,
  seconds: ACCOUNT_RULES.resendAfterSeconds,
});

/** Goes by the address alone, so that it holds whether or not there is an account. */
export function enforceResendWait(services: Services, address: string): Promise<void> {
  return enforceLimit(services.db, services.now(), resendLimit(address), 'RESEND_TOO_SOON');
}

/** The count fills again a day after the last email, so that a stranger cannot use it up for good. */
export function emailAttemptsLeft(user: UserRow, now: Date): number {
  const hasRested = user.last_emailed_at && later(user.last_emailed_at, { days: 1 }) <= now;
  return hasRested ? ACCOUNT_RULES.emailAttempts : user.email_attempts_left;
}
