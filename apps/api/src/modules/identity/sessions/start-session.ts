import type { Application } from '@tajir/contracts';
import type { Db } from '../../../platform/database/database';
import type { RequestOrigin } from '../../../platform/http/caller';
import type { Services } from '../../../platform/services';
import { later } from '../../../platform/time';
import { recordAudit } from '../../audit';
import { updateUser } from '../accounts/user-rows';
import { issueTokens } from './refresh-tokens';

/** However active it is, a sign-in lasts no longer than this. */
const SESSION_LIFETIME = { days: 7 };

interface NewSession {
  user: { id: string; email: string; merchant_id: string | null };
  institutionId: string;
  application: Application;
  device?: string | null;
  isOnboardingOnly?: boolean;
  origin: RequestOrigin;
}

export async function startSession(services: Services, trx: Db, session: NewSession) {
  const { user, institutionId, application, device, origin } = session;
  const now = services.now();

  const { id } = await trx
    .insertInto('sessions')
    .values({
      user_id: user.id,
      institution_id: institutionId,
      application,
      device,
      ip_address: origin.ipAddress,
      is_onboarding_only: session.isOnboardingOnly,
      created_at: now,
      last_active_at: now,
      expires_at: later(now, SESSION_LIFETIME),
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  await updateUser(trx, user.id, { last_signed_in_at: now });
  await recordAudit(trx, {
    action: 'session.started',
    actor: { ...origin, userId: user.id, email: user.email },
    institutionId,
    merchantId: user.merchant_id,
    subjectId: id,
    details: { application, device },
  });

  return { sessionId: id, tokens: await issueTokens(services, trx, id) };
}
