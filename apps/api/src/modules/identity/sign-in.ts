import { applicationOf, type SignInRequest } from '@tajir/contracts';
import type { Db } from '../../platform/database/database';
import type { RequestOrigin } from '../../platform/http/caller';
import { Refusal } from '../../platform/refusal';
import type { Services } from '../../platform/services';
import { recordAudit } from '../audit';
import { accounts, checkAccountIsOpen } from './accounts';
import { describeSession } from './describe-session';
import { isRightPassword } from './passwords';
import { issueTokens } from './refresh-tokens';

/** However active it is, a sign-in lasts no longer than this. */
const SESSION_LIFETIME_MS = 7 * 86_400_000;

const findAccount = (db: Db, email: string) =>
  accounts(db)
    .select(['users.password_hash', 'users.institution_id'])
    .where('users.email', '=', email)
    .executeTakeFirst();

type Account = NonNullable<Awaited<ReturnType<typeof findAccount>>>;

/** The account's own institution or, for a super admin, the one asked for or else the oldest. */
async function institutionIdFor(db: Db, account: Account, fiCode?: string | null) {
  let query = db.selectFrom('institutions').select('id').orderBy('id').limit(1);
  if (account.institution_id) query = query.where('id', '=', account.institution_id);
  if (fiCode) query = query.where('code', '=', fiCode);
  return (await query.executeTakeFirst())?.id;
}

/** Says nothing about an account until its password has been given. */
async function admit(db: Db, account: Account, request: SignInRequest): Promise<string> {
  const isRight = await isRightPassword(request.password, account.password_hash);
  const institutionId = await institutionIdFor(db, account, request.fiCode);
  if (!isRight || !institutionId) throw new Refusal('INVALID_CREDENTIALS');

  checkAccountIsOpen(account);
  if (applicationOf(account.role) !== request.application) throw new Refusal('WRONG_APPLICATION');
  return institutionId;
}

export async function signIn(services: Services, request: SignInRequest, origin: RequestOrigin) {
  const { db } = services;
  const account = await findAccount(db, request.username);
  if (!account) {
    await isRightPassword(request.password);
    throw new Refusal('INVALID_CREDENTIALS');
  }

  const audited = {
    actor: { ...origin, userId: account.user_id, email: account.email },
    merchantId: account.merchant_id,
  };
  const institutionId = await admit(db, account, request).catch(async (error: unknown) => {
    if (error instanceof Refusal) {
      await recordAudit(db, {
        ...audited,
        action: 'session.refused',
        institutionId: account.institution_id,
        details: { reason: error.code },
      });
    }
    throw error;
  });

  const now = services.now();
  const { sessionId, tokens } = await db.transaction().execute(async (trx) => {
    const { id } = await trx
      .insertInto('sessions')
      .values({
        user_id: account.user_id,
        institution_id: institutionId,
        application: request.application,
        device: request.device,
        ip_address: origin.ipAddress,
        created_at: now,
        last_active_at: now,
        expires_at: new Date(now.getTime() + SESSION_LIFETIME_MS),
      })
      .returning('id')
      .executeTakeFirstOrThrow();
    await trx
      .updateTable('users')
      .set({ last_signed_in_at: now })
      .where('id', '=', account.user_id)
      .execute();
    await recordAudit(trx, {
      ...audited,
      action: 'session.started',
      institutionId,
      subjectId: id,
      details: { application: request.application, device: request.device },
    });
    return { sessionId: id, tokens: await issueTokens(services, trx, id) };
  });

  return { ...tokens, ...(await describeSession(services, sessionId)) };
}
