import { sql } from 'kysely';
import type { Db } from '../../../platform/database/database';
import type { Authenticate } from '../../../platform/http/caller';
import type { Services } from '../../../platform/services';
import { sessionIdOf } from './access-tokens';
import { getCurrentInstitution } from '../institutions';
import { getLiveSession } from './live-session';

/** Activity is noted this coarsely, so that a burst of reads is not a burst of writes. */
const ACTIVITY_STEP_MS = 5000;

/** A crash may forget the last moment's activity, so no read waits behind an import for the disk. */
function noteActivity({ db, now }: Services, sessionId: string): Promise<void> {
  return db.transaction().execute(async (trx) => {
    await sql`SET LOCAL synchronous_commit = off`.execute(trx);
    await trx
      .updateTable('sessions')
      .set({ last_active_at: now() })
      .where('id', '=', sessionId)
      .execute();
  });
}

async function outletIdsOf(db: Db, userId: string): Promise<string[]> {
  const rows = await db
    .selectFrom('user_outlets')
    .select('outlet_id')
    .where('user_id', '=', userId)
    .execute();
  return rows.map((row) => row.outlet_id);
}

export const authenticate: Authenticate = async (services, accessToken, origin, call) => {
  const { db } = services;
  const sessionId = await sessionIdOf(services, accessToken);
  const session = await getLiveSession(services, sessionId);

  if (!call.isBackgroundCall && session.idleMs >= ACTIVITY_STEP_MS) {
    await noteActivity(services, sessionId);
  }

  return {
    ...origin,
    sessionId,
    userId: session.user_id,
    email: session.email,
    role: session.role,
    stage: session.stage,
    institution: await getCurrentInstitution(services, session.institution_id),
    merchantId: session.selected_merchant_id,
    homeMerchantId: session.merchant_id,
    outletIds: session.is_outlet_limited ? await outletIdsOf(db, session.user_id) : null,
  };
};
