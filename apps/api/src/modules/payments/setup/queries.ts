import type { InvoicingSetup } from '@tajir/contracts';
import type { Db } from '../../../platform/database/database';
import type { Caller } from '../../../platform/http/caller';
import { notFound } from '../../../platform/refusal';
import type { Services } from '../../../platform/services';
import { visibleMerchants } from '../../merchants';
import { openCredentials } from '../gateways/credentials';

export async function findMerchantId(db: Db, caller: Caller, code: string): Promise<string> {
  const { id } = await visibleMerchants(db, caller)
    .select('id')
    .where('code', '=', code)
    .executeTakeFirstOrThrow(notFound);
  return id;
}

/** Every account that the merchant has had. `credentials` is undefined if they cannot be read. */
export async function accountsOf({ secrets }: Services, db: Db, merchantId: string) {
  const accounts = await db
    .selectFrom('gateway_accounts')
    .selectAll()
    .where('merchant_id', '=', merchantId)
    .execute();
  return accounts.map(({ credentials, ...account }) => ({
    ...account,
    isInUse: account.retired_at === null,
    credentials: openCredentials(secrets, credentials),
  }));
}

export type StoredAccount = Awaited<ReturnType<typeof accountsOf>>[number];

function describeAccount({ gateway, address, credentials, created_at }: StoredAccount) {
  return {
    gateway,
    address,
    username: credentials?.username ?? null,
    hasCallbackSecret: credentials?.callbackSecret !== undefined,
    createdAt: created_at.toISOString(),
  };
}

export async function describeSetup(
  services: Services,
  db: Db,
  merchantId: string,
): Promise<InvoicingSetup> {
  const merchant = await db
    .selectFrom('merchants')
    .selectAll()
    .where('id', '=', merchantId)
    .executeTakeFirstOrThrow();
  const outlets = await db
    .selectFrom('outlets')
    .select(['code', 'name', 'is_invoicing_enabled'])
    .where('merchant_id', '=', merchantId)
    .orderBy('code')
    .execute();
  const surcharges = await db
    .selectFrom('surcharges')
    .select(['currency', 'type', 'value'])
    .where('merchant_id', '=', merchantId)
    .orderBy('currency')
    .execute();
  const account = (await accountsOf(services, db, merchantId)).find(({ isInUse }) => isInUse);

  return {
    merchantId: merchant.code,
    businessName: merchant.name,
    validated: merchant.validated_at !== null,
    blocked: merchant.blocked_at !== null,
    isInvoicingEnabled: merchant.is_invoicing_enabled,
    isRefundEnabled: merchant.is_refund_enabled,
    isMergedPaymentEnabled: merchant.is_merged_payment_enabled,
    eligibleCurrencies: merchant.eligible_currencies,
    outlets: outlets.map(({ code, name }) => ({ outletId: code, outletName: name })),
    enabledOutletsInvoicing: outlets
      .filter((outlet) => outlet.is_invoicing_enabled)
      .map(({ code }) => code),
    surcharges,
    gatewayAccount: account ? describeAccount(account) : null,
    allowedAddresses: services.config.gateways.paymentOrigins,
    hasSandbox: services.config.mode === 'demo',
  };
}
