import { SEARCH_RULES, type SearchResults } from '@tajir/contracts';
import { cutTypedCardNumbers, foldForSearch } from '@tajir/domain';
import { sql } from 'kysely';
import { matchesSearch } from '../../platform/database/conditions';
import type { Db } from '../../platform/database/database';
import { callerMay } from '../../platform/http/authorize';
import type { Caller } from '../../platform/http/caller';
import { customerListing, orderListing } from '../invoicing';
import { requestedScope, visibleMerchants, type DataScope } from '../merchants';
import { findTransactions } from '../reports';

const limit = SEARCH_RULES.matchesPerKind;

const NOTHING: SearchResults = { merchants: [], transactions: [], orders: [], customers: [] };

const findMerchants = (db: Db, caller: Caller, text: string) =>
  visibleMerchants(db, caller)
    .select(['code as merchantId', 'name as merchantName'])
    .where(matchesSearch('search_text', text))
    .orderBy(sql`lower(code) = ${foldForSearch(text)}`, 'desc')
    .orderBy('code')
    .limit(limit)
    .execute();

async function hasInvoicing(db: Db, caller: Caller): Promise<boolean> {
  if (!callerMay(caller, 'invoicing:read')) return false;
  const merchant = await visibleMerchants(db, caller)
    .select('is_invoicing_enabled')
    .where('id', '=', caller.merchantId)
    .executeTakeFirstOrThrow();
  return merchant.is_invoicing_enabled;
}

async function findInInvoicing(db: Db, { institution }: Caller, scope: DataScope, search: string) {
  const criteria = { search, sort: '-createdAt' } as const;
  const orders = await orderListing(scope, criteria, institution).page(db, { limit });
  const customers = await customerListing(scope, criteria, institution).page(db, { limit });
  return { orders: orders.data, customers: customers.data };
}

/** Staff search all their merchants. A merchant's user searches the one that they are working in. */
export async function searchEverything(
  db: Db,
  caller: Caller,
  typed: string,
): Promise<SearchResults> {
  const text = cutTypedCardNumbers(typed);
  // Marks alone fold to no words, which every record would match.
  if (!foldForSearch(text)) return NOTHING;

  const isStaff = caller.merchantId === null;
  const scope = await requestedScope(db, caller, { allMerchants: isStaff });
  const found = { ...NOTHING, transactions: await findTransactions(db, scope, text, limit) };

  if (isStaff) return { ...found, merchants: await findMerchants(db, caller, text) };
  if (!(await hasInvoicing(db, caller))) return found;
  return { ...found, ...(await findInInvoicing(db, caller, scope, text)) };
}
