import { PERMISSIONS, type Session } from '@tajir/contracts';
import { splitPhone } from '@tajir/domain';
import type { Db } from '../../../platform/database/database';
import { callerMay } from '../../../platform/http/authorize';
import type { Services } from '../../../platform/services';
import { isTwoStepRequired } from '../accounts/accounts';
import { getInstitutionById } from '../institutions';
import { describeMerchant } from './describe-merchant';
import { describeStanding } from './describe-standing';
import { getLiveSession } from './live-session';
import { merchantFamily } from './select-merchant';

async function relatedMerchantsOf(db: Db, mainId: string): Promise<Session['relatedMerchants']> {
  const family = await merchantFamily(db, mainId).execute();
  if (family.length < 2) return [];
  return family.map(({ id, code, name }) => ({
    merchantId: code,
    businessName: name,
    merchantType: id === mainId ? 'MAIN' : 'SUB',
  }));
}

export async function describeSession(services: Services, sessionId: string): Promise<Session> {
  const { db, config } = services;
  const session = await getLiveSession(services, sessionId);
  const user = await db
    .selectFrom('users')
    .select(['phone', 'first_name', 'last_name', 'language'])
    .where('id', '=', session.user_id)
    .executeTakeFirstOrThrow();
  const mainId = callerMay(session, 'merchants:switch') ? session.merchant_id : null;

  return {
    id: session.user_id,
    email: session.email,
    phone: user.phone,
    mobile: splitPhone(user.phone ?? '') ?? null,
    firstName: user.first_name,
    lastName: user.last_name,
    userType: session.role,
    language: user.language,
    currentStage: session.stage,
    isPhoneVerified: session.phone_verified_at !== null,
    hasTwoStep: session.two_step_since !== null,
    isTwoStepRequired: isTwoStepRequired(config, session.role),
    grants: PERMISSIONS.filter((permission) => callerMay(session, permission)),
    institution: await getInstitutionById(db, session.institution_id),
    ...(await describeMerchant(services, session)),
    ...(await describeStanding(db, session)),
    relatedMerchants: mainId ? await relatedMerchantsOf(db, mainId) : [],
    isOutletLimited: session.is_outlet_limited,
    idleTimeoutSeconds: config.idleMinutes[session.application] * 60,
  };
}
