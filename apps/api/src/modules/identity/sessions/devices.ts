import { applicationOf, type Device, type Page } from '@tajir/contracts';
import { sql } from 'kysely';
import { isUuid } from '../../../platform/database/ids';
import { keysetPage, mapPage, type PageRequest } from '../../../platform/database/keyset';
import type { Caller } from '../../../platform/http/caller';
import { notFound } from '../../../platform/refusal';
import type { Services } from '../../../platform/services';
import { later } from '../../../platform/time';
import { recordAudit } from '../../audit';
import { endSession } from './live-session';

/** The caller's sign-ins that can still make a call. */
function liveSessionsOf(services: Services, caller: Caller) {
  const now = services.now();
  const idleMinutes = services.config.idleMinutes[applicationOf(caller.role)];
  return services.db
    .selectFrom('sessions')
    .selectAll()
    .where('user_id', '=', caller.userId)
    .where('ended_at', 'is', null)
    .where('expires_at', '>', now)
    .where('last_active_at', '>=', later(now, { minutes: -idleMinutes }))
    .$if(caller.stage === 'active', (query) => query.where('is_onboarding_only', '=', false));
}

export async function listDevices(
  services: Services,
  caller: Caller,
  request: PageRequest,
): Promise<Page<Device>> {
  const order = { sort: '-signedInAt', value: sql.ref('created_at'), id: sql.ref('id') };
  return mapPage(await keysetPage(liveSessionsOf(services, caller), order, request), (row) => ({
    id: row.id,
    device: row.device,
    ipAddress: row.ip_address,
    signedInAt: row.created_at.toISOString(),
    lastActiveAt: row.last_active_at.toISOString(),
    isCurrent: row.id === caller.sessionId,
  }));
}

/** Ends one of the caller's own sign-ins, be it this one or another. */
export async function signOutDevice(services: Services, caller: Caller, sessionId: string) {
  if (!isUuid(sessionId)) throw notFound();
  await liveSessionsOf(services, caller)
    .where('id', '=', sessionId)
    .executeTakeFirstOrThrow(notFound);

  await services.db.transaction().execute(async (trx) => {
    await endSession(trx, sessionId, services.now());
    await recordAudit(trx, {
      action: 'session.ended',
      actor: caller,
      institutionId: caller.institution.id,
      merchantId: caller.merchantId,
      subjectId: sessionId,
    });
  });
}
