import { ACCOUNT_RULES } from '@tajir/contracts';
import { randomInt } from 'node:crypto';
import type { Db } from '../../../platform/database/database';
import { countHit } from '../../../platform/rate-limit';
import type { Services } from '../../../platform/services';
import { later } from '../../../platform/time';
import { translatorFor } from '../../../platform/translate';
import { queueSms } from '../../notifications';
import { updateUser, type UserRow } from '../accounts/user-rows';
import { institutionOf } from '../institutions';
import { storeToken } from './account-tokens';
import { textLimitsOf } from './message-limits';

/** A code verifies the phone. Once that is done, the only use for one is a reset. */
export const codePurposeOf = (user: UserRow) =>
  user.phone_verified_at ? 'reset_code' : 'verify_phone';

/** Ties a code to its account and its number: one sent to a number since corrected is void. */
export const tokenOfCode = (user: UserRow, code: string) => `${user.id} ${user.phone} ${code}`;

/** Texts a new code to a user whose row `trx` holds. Returns false if today's are used up. */
export async function sendCode(services: Services, trx: Db, user: UserRow): Promise<boolean> {
  const now = services.now();
  if (!user.phone) return false;
  for (const limit of textLimitsOf(user)) {
    if ((await countHit(trx, now, limit)) > 0) return false;
  }

  const code = String(randomInt(1_000_000)).padStart(6, '0');
  const purpose = codePurposeOf(user);
  const expiresAt = later(now, { minutes: ACCOUNT_RULES.codeMinutes });
  await storeToken(services, trx, {
    userId: user.id,
    purpose,
    token: tokenOfCode(user, code),
    expiresAt,
  });
  await updateUser(trx, user.id, { code_attempts_left: ACCOUNT_RULES.codeAttempts });

  await queueSms(services, trx, {
    institution: await institutionOf(trx, user),
    to: user.phone,
    text: translatorFor(user.language)(`accountMessages.code.${purpose}`, { code }),
    expiresAt,
  });
  return true;
}
