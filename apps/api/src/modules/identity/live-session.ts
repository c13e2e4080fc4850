import { applicationOf } from '@tajir/contracts';
import type { Db } from '../../platform/database/database';
import { Refusal } from '../../platform/refusal';
import type { Services } from '../../platform/services';
import { accounts, checkAccountIsOpen } from './accounts';

/** The session with its account, if it may still be used; otherwise a refusal that says why not. */
export async function getLiveSession(services: Services, sessionId: string) {
  const session = await accounts(services.db)
    .innerJoin('sessions', 'sessions.user_id', 'users.id')
    .select([
      'sessions.institution_id',
      'sessions.application',
      'sessions.last_active_at',
      'sessions.expires_at',
      'sessions.ended_at',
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
  return { ...session, idleMs };
}

export async function endSession(trx: Db, sessionId: string, now: Date): Promise<void> {
  await trx
    .updateTable('sessions')
    .set({ ended_at: now })
    .where('id', '=', sessionId)
    .where('ended_at', 'is', null)
    .execute();
}
