import { generateSecret, generateURI } from 'otplib';
import type { Db } from '../../../platform/database/database';
import type { Caller } from '../../../platform/http/caller';
import { Refusal } from '../../../platform/refusal';
import type { Services } from '../../../platform/services';
import { reportSecurityChange } from '../accounts/security-notice';
import { auditOwn, lockUser, updateUser, type UserRow } from '../accounts/user-rows';
import { endSessionsOf } from '../sessions/live-session';
import { deleteRecoveryCodes, replaceRecoveryCodes } from './recovery-codes';
import { spendAuthenticatorCode } from './second-step';

/** Runs `change` on the caller's locked row, provided that two-step sign-in is as expected. */
function changeWhile<Result>(
  { db }: Services,
  caller: Caller,
  expected: 'on' | 'off',
  change: (trx: Db, user: UserRow) => Promise<Result>,
): Promise<Result> {
  return db.transaction().execute(async (trx) => {
    const user = await lockUser(trx, caller.userId);
    if (expected === 'off' && user.two_step_since) throw new Refusal('TWO_STEP_IS_ON');
    if (expected === 'on' && !user.two_step_since) throw new Refusal('TWO_STEP_IS_OFF');
    return change(trx, user);
  });
}

export function beginTwoStep(services: Services, caller: Caller) {
  return changeWhile(services, caller, 'off', async (trx, user) => {
    const secret = generateSecret();
    const sealed = services.secrets.encrypt(Buffer.from(secret));
    await updateUser(trx, user.id, { two_step_secret: sealed, two_step_last_step: null });
    // In the label that an authenticator reads, a colon ends the issuer's name.
    const issuer = caller.institution.name.replaceAll(':', ' ');
    return { secret, uri: generateURI({ issuer, label: user.email, secret }) };
  });
}

export function confirmTwoStep(services: Services, caller: Caller, code: string) {
  return changeWhile(services, caller, 'off', async (trx, user) => {
    if (!user.two_step_secret) throw new Refusal('TWO_STEP_IS_OFF');
    if (!(await spendAuthenticatorCode(services, trx, user, code))) {
      throw new Refusal('WRONG_AUTHENTICATOR_CODE');
    }

    await updateUser(trx, user.id, { two_step_since: services.now() });
    await endSessionsOf(trx, user.id, services.now(), caller.sessionId);
    await reportSecurityChange(services, trx, { user, origin: caller }, 'twoStepOn');
    return { recoveryCodes: await replaceRecoveryCodes(trx, user.id) };
  });
}

export function renewRecoveryCodes(services: Services, caller: Caller) {
  return changeWhile(services, caller, 'on', async (trx, user) => {
    await auditOwn(trx, user, caller, 'recovery_codes_renewed');
    return { recoveryCodes: await replaceRecoveryCodes(trx, user.id) };
  });
}

export async function clearTwoStep(trx: Db, userId: string): Promise<void> {
  await updateUser(trx, userId, { two_step_secret: null, two_step_since: null });
  await deleteRecoveryCodes(trx, userId);
}

export function turnOffTwoStep(services: Services, caller: Caller) {
  return changeWhile(services, caller, 'on', async (trx, user) => {
    await clearTwoStep(trx, user.id);
    await endSessionsOf(trx, user.id, services.now(), caller.sessionId);
    await reportSecurityChange(services, trx, { user, origin: caller }, 'twoStepOff');
  });
}
