import { applicationOf, PERMISSIONS, roleMay, type Session } from '@tajir/contracts';
import type { Selectable } from 'kysely';
import type { MerchantsTable } from '../../platform/database/tables/merchant-tables';
import type { Services } from '../../platform/services';
import { getInstitutionById } from './institutions';

function permissionsOf(merchant: Selectable<MerchantsTable>): Session['permissions'] {
  return {
    isGasStation: merchant.is_gas_station,
    isInvoicingEnabled: merchant.is_invoicing_enabled,
    isRefundEnabled: merchant.is_refund_enabled,
    isMergedPaymentEnabled: merchant.is_merged_payment_enabled,
    isAnalyticsEnabled: merchant.is_analytics_enabled,
    isEcommerceEnabled: merchant.is_ecommerce_enabled,
    isPosEnabled: merchant.is_pos_enabled,
    eligibleCurrencies: merchant.eligible_currencies,
  };
}

export async function describeSession({ db, config }: Services, sessionId: string): Promise<Session> {
  const user = await db
    .selectFrom('sessions')
    .innerJoin('users', 'users.id', 'sessions.user_id')
    .selectAll('users')
    .select('sessions.institution_id as session_institution_id')
    .where('sessions.id', '=', sessionId)
    .executeTakeFirstOrThrow();
  const merchant = await db
    .selectFrom('merchants')
    .selectAll()
    .where('id', '=', user.merchant_id)
    .executeTakeFirst();

  return {
    id: user.id,
    email: user.email,
    phone: user.phone,
    firstName: user.first_name,
    lastName: user.last_name,
    userType: user.role,
    grants: PERMISSIONS.filter((permission) => roleMay(user.role, permission)),
    institution: await getInstitutionById(db, user.session_institution_id),
    merchantId: merchant?.code ?? null,
    businessName: merchant?.name ?? null,
    businessType: merchant?.business_type ?? null,
    groupId: merchant?.group_code ?? null,
    permissions: merchant ? permissionsOf(merchant) : null,
    isOutletLimited: user.is_outlet_limited,
    idleTimeoutSeconds: config.idleMinutes[applicationOf(user.role)] * 60,
  };
}
