import type { MerchantSetup } from '@tajir/contracts';
import { searchTextOf } from '../../../platform/database/conditions';
import type { Db } from '../../../platform/database/database';
import { inChunks } from '../../../platform/database/in-chunks';

// What validating an application and importing a merchant have in common.

/** The same lock as a feed's commit takes, since all three create merchants and outlets. */
export function lockInstitution(trx: Db, institutionId: string) {
  return trx
    .selectFrom('institutions')
    .select('needs_second_admin as needsSecondAdmin')
    .where('id', '=', institutionId)
    .forNoKeyUpdate()
    .executeTakeFirstOrThrow();
}

export function setupColumns(setup: MerchantSetup, name: string, now: Date) {
  const enabled = new Set(setup.services);
  return {
    name,
    search_text: searchTextOf(setup.merchantId, name),
    business_currency: setup.eligibleCurrencies[0],
    group_code: setup.groupId,
    eligible_currencies: setup.eligibleCurrencies,
    is_pos_enabled: enabled.has('isPosEnabled'),
    is_ecommerce_enabled: enabled.has('isEcommerceEnabled'),
    is_invoicing_enabled: enabled.has('isInvoicingEnabled'),
    is_refund_enabled: enabled.has('isRefundEnabled'),
    is_merged_payment_enabled: enabled.has('isMergedPaymentEnabled'),
    is_analytics_enabled: enabled.has('isAnalyticsEnabled'),
    is_gas_station: enabled.has('isGasStation'),
    validated_at: now,
  };
}

export function storeOutlets(
  trx: Db,
  institutionId: string,
  merchants: { id: string; setup: MerchantSetup }[],
): Promise<void> {
  const outlets = merchants.flatMap(({ id, setup }) =>
    setup.outlets.map(({ outletId, outletName }) => ({
      institution_id: institutionId,
      merchant_id: id,
      code: outletId,
      name: outletName,
      search_text: searchTextOf(outletId, outletName),
    })),
  );
  return inChunks(outlets, (chunk) =>
    trx
      .insertInto('outlets')
      .values(chunk)
      .onConflict((conflict) =>
        conflict.columns(['institution_id', 'code']).doUpdateSet((row) => ({
          name: row.ref('excluded.name'),
          search_text: row.ref('excluded.search_text'),
        })),
      )
      .execute(),
  );
}
