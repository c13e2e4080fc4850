import type { Tokens } from '@tajir/contracts';
import { createHash, createHmac, randomBytes } from 'node:crypto';
import type { Db } from '../../../platform/database/database';
import type { RequestOrigin } from '../../../platform/http/caller';
import { Refusal } from '../../../platform/refusal';
import type { Services } from '../../../platform/services';
import { recordAudit } from '../../audit';
import { signAccessToken } from './access-tokens';
import { endSession, getLiveSession } from './live-session';

/** Tabs that share a sign-in may all refresh at once, so a spent token works this much longer. */
const REUSE_GRACE_MS = 30_000;

const hashOf = (token: string) => createHash('sha256').update(token).digest('hex');

/** Derived rather than drawn, so that every tab in the grace gets the same one and nothing forks. */
const successorOf = ({ secrets }: Services, token: string) =>
  createHmac('sha256', secrets.keyFor('refresh-token')).update(token).digest('base64url');

export async function issueTokens(
  services: Services,
  trx: Db,
  sessionId: string,
  refreshToken = randomBytes(32).toString('base64url'),
): Promise<Tokens> {
  await trx
    .insertInto('refresh_tokens')
    .values({ token_hash: hashOf(refreshToken), session_id: sessionId })
    .onConflict((conflict) => conflict.doNothing())
    .execute();

  return {
    access_token: await signAccessToken(services, sessionId),
    refresh_token: refreshToken,
    token_type: 'Bearer',
    expires_in: services.config.accessTokenSeconds,
  };
}

/** Refreshing is no activity: a tab left open must still go idle. */
export async function refreshTokens(
  services: Services,
  refreshToken: string,
  origin: RequestOrigin,
): Promise<Tokens> {
  const { db } = services;
  const now = services.now();
  const stored = await db
    .selectFrom('refresh_tokens')
    .selectAll()
    .where('token_hash', '=', hashOf(refreshToken))
    .executeTakeFirst();
  if (!stored) throw new Refusal('SESSION_ENDED');
  const session = await getLiveSession(services, stored.session_id);

  if (stored.spent_at && now.getTime() - stored.spent_at.getTime() > REUSE_GRACE_MS) {
    // Two parties hold this sign-in, and there is no telling which is the thief.
    await db.transaction().execute(async (trx) => {
      await endSession(trx, stored.session_id, now);
      await recordAudit(trx, {
        action: 'session.token_reused',
        actor: { ...origin, userId: session.user_id, email: session.email },
        institutionId: session.institution_id,
        merchantId: session.merchant_id,
        subjectId: stored.session_id,
      });
    });
    throw new Refusal('SESSION_ENDED');
  }

  return db.transaction().execute(async (trx) => {
    await trx
      .updateTable('refresh_tokens')
      .set({ spent_at: now })
      .where('token_hash', '=', stored.token_hash)
      .where('spent_at', 'is', null)
      .execute();
    return issueTokens(services, trx, stored.session_id, successorOf(services, refreshToken));
  });
}
