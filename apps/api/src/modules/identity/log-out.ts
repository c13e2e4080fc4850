import type { Caller } from '../../platform/http/caller';
import type { Services } from '../../platform/services';
import { recordAudit } from '../audit';
import { endSession } from './live-session';

export async function logOut(services: Services, caller: Caller): Promise<void> {
  await services.db.transaction().execute(async (trx) => {
    await endSession(trx, caller.sessionId, services.now());
    await recordAudit(trx, {
      action: 'session.ended',
      actor: caller,
      institutionId: caller.institution.id,
      merchantId: caller.merchantId,
      subjectId: caller.sessionId,
    });
  });
}
