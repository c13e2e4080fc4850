import type { GatewayName, Session } from '@tajir/contracts';
import type { Selectable } from 'kysely';
import type { Db } from '../../../platform/database/database';
import type { MerchantsTable } from '../../../platform/database/tables/merchant-tables';
import type { Services } from '../../../platform/services';

interface SessionRow {
  user_id: string;
  selected_merchant_id: string | null;
  is_outlet_limited: boolean;
}

/** The gateway that a merchant's new payments go to. In the demo, the sandbox stands in for none. */
export async function gatewayOf(
  { config }: Services,
  db: Db,
  merchantId: string,
): Promise<{ name: GatewayName; accountId: string | null } | undefined> {
  const account = await db
    .selectFrom('gateway_accounts')
    .select(['gateway as name', 'id as accountId'])
    .where('merchant_id', '=', merchantId)
    .where('retired_at', 'is', null)
    .executeTakeFirst();
  return account ?? (config.mode === 'demo' ? { name: 'sandbox', accountId: null } : undefined);
}

async function invoicingOutletsOf(db: Db, session: SessionRow): Promise<string[]> {
  const own = db
    .selectFrom('user_outlets')
    .select('outlet_id')
    .where('user_id', '=', session.user_id);
  const outlets = await db
    .selectFrom('outlets')
    .select('code')
    .where('merchant_id', '=', session.selected_merchant_id)
    .where('is_invoicing_enabled', '=', true)
    .$if(session.is_outlet_limited, (query) => query.where('id', 'in', own))
    .orderBy('code')
    .execute();
  return outlets.map(({ code }) => code);
}

async function permissionsOf(
  services: Services,
  session: SessionRow,
  merchant: Selectable<MerchantsTable>,
): Promise<Session['permissions']> {
  const { db } = services;
  return {
    isGasStation: merchant.is_gas_station,
    isInvoicingEnabled: merchant.is_invoicing_enabled,
    isRefundEnabled: merchant.is_refund_enabled,
    isMergedPaymentEnabled: merchant.is_merged_payment_enabled,
    isAnalyticsEnabled: merchant.is_analytics_enabled,
    isEcommerceEnabled: merchant.is_ecommerce_enabled,
    isPosEnabled: merchant.is_pos_enabled,
    eligibleCurrencies: merchant.eligible_currencies,
    enabledOutletsInvoicing: merchant.is_invoicing_enabled
      ? await invoicingOutletsOf(db, session)
      : [],
    gateway: (await gatewayOf(services, db, merchant.id))?.name ?? null,
    surcharges: await db
      .selectFrom('surcharges')
      .select(['currency', 'type', 'value'])
      .where('merchant_id', '=', merchant.id)
      .orderBy('currency')
      .execute(),
  };
}

/** The merchant that a session works in, with what the bank has switched on for it. */
export async function describeMerchant(services: Services, session: SessionRow) {
  const merchant = await services.db
    .selectFrom('merchants')
    .selectAll()
    .where('id', '=', session.selected_merchant_id)
    .executeTakeFirst();
  return {
    merchantId: merchant?.code ?? null,
    businessName: merchant?.name ?? null,
    businessType: merchant?.business_type ?? null,
    groupId: merchant?.group_code ?? null,
    permissions: merchant ? await permissionsOf(services, session, merchant) : null,
  };
}
