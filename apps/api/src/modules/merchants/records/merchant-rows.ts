import {
  NO_MANAGER,
  splitSort,
  type MerchantListCriteria,
  type MerchantRecord,
  type MerchantStatus,
} from '@tajir/contracts';
import { sql, type InferResult } from 'kysely';
import { matchesFilter, matchesSearch } from '../../../platform/database/conditions';
import type { Db } from '../../../platform/database/database';
import { listingOf, type Listing } from '../../../platform/database/listing';
import type { Caller } from '../../../platform/http/caller';
import { visibleMerchants } from '../visibility';

const STATUS = sql<MerchantStatus>`CASE
  WHEN merchants.blocked_at IS NOT NULL THEN 'blocked'
  WHEN merchants.validated_at IS NOT NULL THEN 'active'
  ELSE 'fromFeed'
END`;

const MERCHANT_TYPE = sql<MerchantRecord['merchantType']>`
  CASE WHEN merchants.parent_id IS NULL THEN 'MAIN' ELSE 'SUB' END`;

const countOf = (table: 'outlets' | 'terminals') =>
  sql<number>`(SELECT count(*)::int FROM ${sql.table(table)} t WHERE t.merchant_id = merchants.id)`;

/** A relationship manager comes before a representative. */
const MANAGER_ID = sql<string>`(
  SELECT users.id FROM merchant_assignments JOIN users ON users.id = user_id
  WHERE merchant_assignments.merchant_id = merchants.id AND users.removed_at IS NULL
  ORDER BY users.role = 'relationship_manager' DESC, users.email LIMIT 1
)`;

/** A phone is stored in E.164, and typed with its trunk 0 too. */
const SEARCH_TEXT = sql`concat_ws(' ',
  merchants.search_text, lower(merchants.group_code), merchants.business_email,
  merchants.business_phone, '0' || right(merchants.business_phone, 10)
)`;

const SORT_VALUES = {
  merchantId: sql.ref('merchants.code'),
  businessName: sql.ref('merchants.name'),
  outletCount: countOf('outlets'),
  terminalCount: countOf('terminals'),
  validatedAt: sql`coalesce(merchants.validated_at, '-infinity')`,
};

export const merchantRows = (db: Db, caller: Caller) =>
  visibleMerchants(db, caller)
    .leftJoin('merchants as main', 'main.id', 'merchants.parent_id')
    .leftJoin('users as manager', (join) => join.on('manager.id', '=', MANAGER_ID))
    .selectAll('merchants')
    .select([
      STATUS.as('status'),
      MERCHANT_TYPE.as('merchant_type'),
      'main.code as main_code',
      'manager.id as manager_id',
      sql<string | null>`manager.first_name || ' ' || manager.last_name`.as('manager_name'),
      countOf('outlets').as('outlet_count'),
      countOf('terminals').as('terminal_count'),
    ]);

export type MerchantRow = InferResult<ReturnType<typeof merchantRows>>[number];

export const toMerchantRecord = (row: MerchantRow): MerchantRecord => ({
  id: row.id,
  merchantId: row.code,
  businessName: row.name,
  // Until its validation, an approved applicant is an application and not yet a merchant.
  approved: row.validated_at !== null,
  validated: row.validated_at !== null,
  blocked: row.blocked_at !== null,
  status: row.status,
  businessType: row.business_type,
  businessIndustry: row.business_industry,
  businessEmail: row.business_email,
  businessPhoneNumber: row.business_phone,
  businessCountry: row.business_country,
  businessCurrency: row.business_currency,
  firstName: row.first_name,
  fatherName: row.father_name,
  lastName: row.last_name,
  groupId: row.group_code,
  merchantType: row.merchant_type,
  mainMerchantId: row.main_code,
  relationManagerId: row.manager_id,
  relationManager: row.manager_name,
  permissions: {
    isPosEnabled: row.is_pos_enabled,
    isEcommerceEnabled: row.is_ecommerce_enabled,
    isInvoicingEnabled: row.is_invoicing_enabled,
    isRefundEnabled: row.is_refund_enabled,
    isMergedPaymentEnabled: row.is_merged_payment_enabled,
    isAnalyticsEnabled: row.is_analytics_enabled,
    isGasStation: row.is_gas_station,
    eligibleCurrencies: row.eligible_currencies,
  },
  outletCount: row.outlet_count,
  terminalCount: row.terminal_count,
  validatedAt: row.validated_at?.toISOString() ?? null,
  createdAt: row.created_at.toISOString(),
});

export function merchantListing(
  caller: Caller,
  { search, sort, filters = {}, onlyValidated }: MerchantListCriteria & { onlyValidated: boolean },
): Listing<MerchantRecord> {
  const managerId = sql`coalesce(manager.id::text, ${NO_MANAGER})`;
  return listingOf({
    rows: (db) =>
      merchantRows(db, caller)
        .$if(onlyValidated, (query) => query.where('merchants.validated_at', 'is not', null))
        .where(matchesSearch(SEARCH_TEXT, search))
        .where(matchesFilter(STATUS, filters.status))
        .where(matchesFilter(sql.ref('merchants.business_type'), filters.businessType))
        .where(matchesFilter(MERCHANT_TYPE, filters.merchantType))
        .where(matchesFilter(managerId, filters.relationManagerId)),
    order: { sort, value: SORT_VALUES[splitSort(sort).key], id: sql.ref('merchants.id') },
    toRecord: toMerchantRecord,
  });
}
