import { ACCOUNT_RULES, applicationOf } from '@tajir/contracts';
import type { Db } from '../../../platform/database/database';
import { Refusal } from '../../../platform/refusal';
import type { Services } from '../../../platform/services';
import { later } from '../../../platform/time';
import { translatorFor } from '../../../platform/translate';
import { queueEmail } from '../../notifications';
import { updateUser, type UserRow } from '../accounts/user-rows';
import { institutionOf } from '../institutions';
import { newLinkToken, storeToken } from './account-tokens';
import { emailAttemptsLeft } from './message-limits';

const LINKS = {
  verify_email: { route: 'verify-email', life: { hours: ACCOUNT_RULES.verificationLinkHours } },
  reset_password: { route: 'reset-password', life: { minutes: ACCOUNT_RULES.resetLinkMinutes } },
};

/** Emails a new link to a user whose row `trx` holds. */
export async function sendLink(
  services: Services,
  trx: Db,
  user: UserRow,
  purpose: keyof typeof LINKS,
): Promise<void> {
  const now = services.now();
  const left = emailAttemptsLeft(user, now);
  if (left === 0) throw new Refusal('TOO_MANY_MESSAGES');
  await updateUser(trx, user.id, { email_attempts_left: left - 1, last_emailed_at: now });

  const { route, life } = LINKS[purpose];
  const token = newLinkToken();
  const expiresAt = later(now, life);
  await storeToken(services, trx, { userId: user.id, purpose, token, expiresAt });

  // After the #, a token reaches no server's log.
  const query = new URLSearchParams({
    token,
    ...(purpose === 'reset_password' && { email: user.email }),
  });
  const url = `${services.appUrls[applicationOf(user.role)]}/#/${route}?${query.toString()}`;
  const t = translatorFor(user.language);
  const institution = await institutionOf(trx, user);

  await queueEmail(services, trx, {
    institution,
    to: user.email,
    language: user.language,
    subject: t(`accountMessages.${purpose}.subject`),
    paragraphs: [t(`accountMessages.${purpose}.body`, { institution: institution.name })],
    action: { label: t(`accountMessages.${purpose}.action`), url },
    note: t(`accountMessages.${purpose}.note`),
    expiresAt,
  });
}
