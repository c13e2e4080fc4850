import { ACCOUNT_RULES, applicationOf, type SignInRequest } from '@tajir/contracts';
import type { Db } from '../../../platform/database/database';
import type { RequestOrigin } from '../../../platform/http/caller';
import { countHit } from '../../../platform/rate-limit';
import { Refusal } from '../../../platform/refusal';
import type { Services } from '../../../platform/services';
import { recordAudit } from '../../audit';
import { accounts, checkAccountIsOpen } from '../accounts/accounts';
import { lockRefusal, settleAttempt } from '../accounts/attempts';
import { isRightPassword } from '../accounts/passwords';
import { judgeSecondStep } from '../two-step/second-step';
import { freezeIfInactive } from '../users/inactivity';
import { describeSession } from './describe-session';
import { startSession } from './start-session';

/** The account that uses the email or, where there is none, the one that used it last. */
const findAccount = (db: Db, email: string) =>
  accounts(db)
    .select(['users.password_hash', 'users.institution_id'])
    .where('users.email', '=', email)
    .orderBy('users.removed_at', (order) => order.desc().nullsFirst())
    .executeTakeFirst();

type Account = NonNullable<Awaited<ReturnType<typeof findAccount>>>;

/** The account's own institution or, for a super admin, the one asked for or else the oldest. */
async function institutionIdFor(db: Db, account: Account, fiCode?: string | null) {
  let query = db.selectFrom('institutions').select('id').orderBy('id').limit(1);
  if (account.institution_id) query = query.where('id', '=', account.institution_id);
  if (fiCode) query = query.where('code', '=', fiCode);
  return (await query.executeTakeFirst())?.id;
}

/** An unknown email takes as long as a real one, and locks alike, so neither gives one away. */
async function refusalForUnknown(services: Services, request: SignInRequest): Promise<Refusal> {
  await isRightPassword(request.password);
  const lockedSeconds = await countHit(services.db, services.now(), {
    key: `unknown ${request.username}`,
    hits: ACCOUNT_RULES.loginAttempts - 1,
    seconds: ACCOUNT_RULES.lockMinutes * 60,
  });
  return lockedSeconds > 0 ? lockRefusal(lockedSeconds) : new Refusal('INVALID_CREDENTIALS');
}

/** Says nothing about an account's standing until its password has been given. */
async function admit(
  services: Services,
  account: Account,
  request: SignInRequest,
  origin: RequestOrigin,
): Promise<string> {
  const isRight = await isRightPassword(request.password, account.password_hash);
  const institutionId = await institutionIdFor(services.db, account, request.fiCode);
  const invalid = new Refusal('INVALID_CREDENTIALS');
  if (!institutionId) throw invalid;

  // The daily job may not have run yet.
  const frozen_at = account.frozen_at ?? (await freezeIfInactive(services, account.user_id));

  await settleAttempt(services, account.user_id, origin, (trx, user) => {
    if (!isRight || user.password_hash !== account.password_hash) {
      return { refusal: invalid, counts: true };
    }
    checkAccountIsOpen({ ...account, frozen_at });
    if (applicationOf(account.role) !== request.application) throw new Refusal('WRONG_APPLICATION');
    return judgeSecondStep(services, trx, user, request.twoStepCode);
  });
  return institutionId;
}

export async function signIn(services: Services, request: SignInRequest, origin: RequestOrigin) {
  const { db } = services;
  const account = await findAccount(db, request.username);
  if (!account) throw await refusalForUnknown(services, request);

  const institutionId = await admit(services, account, request, origin).catch(async (error) => {
    if (error instanceof Refusal && error.code !== 'TWO_STEP_REQUIRED') {
      await recordAudit(db, {
        action: 'session.refused',
        actor: { ...origin, userId: account.user_id, email: account.email },
        institutionId: account.institution_id,
        merchantId: account.merchant_id,
        details: { reason: error.code },
      });
    }
    throw error;
  });

  const { application, device } = request;
  const user = { ...account, id: account.user_id };
  const { sessionId, tokens } = await db
    .transaction()
    .execute((trx) =>
      startSession(services, trx, { user, institutionId, application, device, origin }),
    );
  return { ...tokens, ...(await describeSession(services, sessionId)) };
}
