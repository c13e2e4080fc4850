import { ACCOUNT_RULES, applicationOf } from '@tajir/contracts';
import type { Db } from '../../../platform/database/database';
import type { Caller, RequestOrigin } from '../../../platform/http/caller';
import { Refusal } from '../../../platform/refusal';
import type { Services } from '../../../platform/services';
import { later } from '../../../platform/time';
import { parsePhone } from '../accounts/parse-phone';
import { changesBetween } from '../../audit';
import { refuseTaken } from '../accounts/taken-addresses';
import { auditOwn, lockUser, lockUserBy, updateUser, type UserRow } from '../accounts/user-rows';
import { getDefaultInstitution } from '../institutions';
import { hashOfToken, markUsed, newLinkToken, storeToken } from './account-tokens';
import { enforceResendWait } from './message-limits';
import { codePurposeOf, sendCode, tokenOfCode } from './send-code';

const phoneOf = async (services: Services, typed: string) =>
  parsePhone(typed, await getDefaultInstitution(services), 'phoneNbr');

async function sendCodeOrRefuse(services: Services, trx: Db, user: UserRow) {
  if (!(await sendCode(services, trx, user))) throw new Refusal('TOO_MANY_MESSAGES');
}

/** An admin types the phones of staff, and a slip must not give a stranger a way to the account. */
const mayGetCodes = (user: UserRow) =>
  applicationOf(user.role) === 'merchant' ||
  (user.phone_verified_at !== null && user.password_hash !== null);

export async function resendCode(services: Services, typedPhone: string): Promise<void> {
  const phone = await phoneOf(services, typedPhone);
  await enforceResendWait(services, phone);
  await services.db.transaction().execute(async (trx) => {
    const user = await lockUserBy(trx, 'phone', phone);
    if (user && mayGetCodes(user)) await sendCodeOrRefuse(services, trx, user);
  });
}

export async function correctPhone(services: Services, caller: Caller, typedPhone: string) {
  const phone = parsePhone(typedPhone, caller.institution, 'phoneNbr');
  await services.db.transaction().execute(async (trx) => {
    const user = await lockUser(trx, caller.userId);
    if (user.phone_verified_at) throw new Refusal('PHONE_ALREADY_VERIFIED');

    await updateUser(trx, user.id, { phone }).catch(refuseTaken('PHONE_TAKEN'));
    await auditOwn(trx, user, caller, 'phone_corrected', changesBetween(user, { phone }));
    if (user.email_verified_at) await sendCodeOrRefuse(services, trx, { ...user, phone });
  });
}

/** Uses the code up if it is right, and one of its tries if it is not. */
async function judgeCode(services: Services, trx: Db, user: UserRow, code: string) {
  const stored = await trx
    .selectFrom('account_tokens')
    .select('token_hash')
    .where('user_id', '=', user.id)
    .where('purpose', '=', codePurposeOf(user))
    .where('used_at', 'is', null)
    .where('expires_at', '>', services.now())
    .executeTakeFirst();
  if (!stored) return new Refusal('CODE_EXPIRED');
  if (user.code_attempts_left === 0) return new Refusal('CODE_EXHAUSTED');

  if (stored.token_hash === hashOfToken(services, tokenOfCode(user, code))) {
    await markUsed(trx, stored.token_hash, services.now());
    return undefined;
  }
  const triesLeft = user.code_attempts_left - 1;
  await updateUser(trx, user.id, { code_attempts_left: triesLeft });
  return new Refusal(triesLeft > 0 ? 'WRONG_CODE' : 'CODE_EXHAUSTED', { values: { triesLeft } });
}

async function grantReset(services: Services, trx: Db, user: UserRow) {
  const token = newLinkToken();
  const expiresAt = later(services.now(), { minutes: ACCOUNT_RULES.resetLinkMinutes });
  await storeToken(services, trx, { userId: user.id, purpose: 'reset_password', token, expiresAt });
  return { username: user.email, resetToken: token };
}

export async function verifyCode(
  services: Services,
  { phoneNbr, otp }: { phoneNbr: string; otp: string },
  origin: RequestOrigin,
): Promise<{ username?: string; resetToken?: string }> {
  const phone = await phoneOf(services, phoneNbr);

  // A refusal is returned rather than thrown, since a throw would give the try back.
  const outcome = await services.db.transaction().execute(async (trx) => {
    const user = await lockUserBy(trx, 'phone', phone);
    if (!user) return new Refusal('CODE_EXPIRED');
    const refusal = await judgeCode(services, trx, user, otp);
    if (refusal) return refusal;
    if (user.phone_verified_at) return grantReset(services, trx, user);

    await updateUser(trx, user.id, {
      phone_verified_at: services.now(),
      code_attempts_left: ACCOUNT_RULES.codeAttempts,
    });
    await auditOwn(trx, user, origin, 'phone_verified');
    return {};
  });
  if (outcome instanceof Refusal) throw outcome;
  return outcome;
}
