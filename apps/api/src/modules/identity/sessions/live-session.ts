import { applicationOf } from '@tajir/contracts';
import { sql } from 'kysely';
import type { Db } from '../../../platform/database/database';
import { Refusal } from '../../../platform/refusal';
import type { Services } from '../../../platform/services';
import { accounts, checkAccountIsOpen, stageOf } from '../accounts/accounts';

/** The SUB that an owner has switched to, for as long as it is open and theirs; else their own. */
const SELECTED_MERCHANT_ID = sql<string | null>`coalesce((
  SELECT sub.id FROM merchants sub
  WHERE sub.id = sessions.merchant_id AND sub.parent_id = users.merchant_id
    AND sub.blocked_at IS NULL AND users.role = 'owner'
), users.merchant_id)`;

/** The session with its account, if it may still be used; otherwise a refusal that says why not. */
export async function getLiveSession(services: Services, sessionId: string) {
  const session = await accounts(services.db)
    .innerJoin('sessions', 'sessions.user_id', 'users.id')
    .select([
      'sessions.institution_id',
      'sessions.application',
      'sessions.is_onboarding_only',
      'sessions.last_active_at',
      'sessions.expires_at',
      'sessions.ended_at',
      SELECTED_MERCHANT_ID.as('selected_merchant_id'),
    ])
    .where('sessions.id', '=', sessionId)
    .executeTakeFirst();
  if (!session) throw new Refusal('SESSION_ENDED');
  checkAccountIsOpen(session);

  const now = services.now();
  const hasChangedSides = applicationOf(session.role) !== session.application;
  if (session.ended_at || session.expires_at <= now || hasChangedSides) {
    throw new Refusal('SESSION_ENDED');
  }

  const idleMs = now.getTime() - session.last_active_at.getTime();
  if (idleMs > services.config.idleMinutes[session.application] * 60_000) {
    throw new Refusal('SESSION_IDLE');
  }

  const stage = stageOf(services.config, session);
  if (session.is_onboarding_only && stage === 'active') throw new Refusal('ONBOARDING_COMPLETE');
  return { ...session, stage, idleMs };
}

const ending = (trx: Db, now: Date) =>
  trx.updateTable('sessions').set({ ended_at: now }).where('ended_at', 'is', null);

export async function endSession(trx: Db, sessionId: string, now: Date): Promise<void> {
  await ending(trx, now).where('id', '=', sessionId).execute();
}

export async function endSessionsOf(trx: Db, userId: string, now: Date, keptSessionId?: string) {
  await ending(trx, now)
    .where('user_id', '=', userId)
    .where('id', 'is distinct from', keptSessionId ?? null)
    .execute();
}
