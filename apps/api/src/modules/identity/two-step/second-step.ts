import { toLatinDigits } from '@tajir/domain';
import { verify } from 'otplib';
import type { Db } from '../../../platform/database/database';
import { Refusal } from '../../../platform/refusal';
import type { Services } from '../../../platform/services';
import type { Failure } from '../accounts/attempts';
import { updateUser, type UserRow } from '../accounts/user-rows';
import { spendRecoveryCode } from './recovery-codes';

/** A phone's clock may be a step ahead or behind. */
const CLOCK_TOLERANCE_SECONDS = 30;

/** Nothing, if it was sealed under another `APP_SECRET`. Recovery codes still work then. */
function authenticatorSecret({ secrets, log }: Services, user: UserRow): string | undefined {
  if (!user.two_step_secret) return undefined;
  const secret = secrets.decrypt(user.two_step_secret);
  if (!secret)
    log.warn({ userId: user.id }, 'the authenticator was set up under another APP_SECRET');
  return secret?.toString();
}

/** Whether the six digits are the authenticator's, and newer than any accepted before. */
export async function spendAuthenticatorCode(
  services: Services,
  trx: Db,
  user: UserRow,
  code: string,
): Promise<boolean> {
  const secret = authenticatorSecret(services, user);
  if (!secret) return false;
  const result = await verify({
    secret,
    token: code,
    epoch: Math.floor(services.now().getTime() / 1000),
    epochTolerance: CLOCK_TOLERANCE_SECONDS,
  });
  if (!result.valid || !('timeStep' in result)) return false;
  if (result.timeStep <= (user.two_step_last_step ?? 0)) return false;

  await updateUser(trx, user.id, { two_step_last_step: result.timeStep });
  return true;
}

/** What stands in the way of a sign-in whose password was right, if anything. */
export async function judgeSecondStep(
  services: Services,
  trx: Db,
  user: UserRow,
  typed?: string | null,
): Promise<Failure | undefined> {
  if (!user.two_step_since) return undefined;
  if (!typed) return { refusal: new Refusal('TWO_STEP_REQUIRED'), counts: false };

  const code = toLatinDigits(typed).replace(/[\s\p{Cf}]/gu, '');
  const isRight = /^\d{6}$/.test(code)
    ? await spendAuthenticatorCode(services, trx, user, code)
    : await spendRecoveryCode(trx, user.id, code);
  return isRight ? undefined : { refusal: new Refusal('WRONG_TWO_STEP_CODE'), counts: true };
}
