import { splitSort, type MerchantSummary, type Page } from '@tajir/contracts';
import { sql } from 'kysely';
import { matchesSearch } from '../../platform/database/conditions';
import type { Db } from '../../platform/database/database';
import { idsOf } from '../../platform/database/ids';
import { keysetPage, mapPage, type PageRequest } from '../../platform/database/keyset';
import type { Caller } from '../../platform/http/caller';
import { merchantScope } from './data-scope';
import { visibleMerchants, visibleOutlets } from './visibility';

interface DirectoryRequest extends PageRequest {
  sort: string;
  search?: string;
}

/** Each of these lists sorts by its name (`outletName`) or by its code (`outletId`). */
function orderOf(table: 'merchants' | 'outlets', { sort }: DirectoryRequest) {
  const column = splitSort(sort).key.endsWith('Name') ? 'name' : 'code';
  return { sort, value: sql.ref(`${table}.${column}`), id: sql.ref(`${table}.id`) };
}

export async function listMerchants(
  db: Db,
  caller: Caller,
  request: DirectoryRequest,
): Promise<Page<MerchantSummary>> {
  const query = visibleMerchants(db, caller)
    .select(['id', 'code', 'name', 'validated_at', 'blocked_at'])
    .where(matchesSearch('search_text', request.search));

  return mapPage(await keysetPage(query, orderOf('merchants', request), request), (row) => ({
    id: row.id,
    merchantId: row.code,
    businessName: row.name,
    validated: row.validated_at !== null,
    blocked: row.blocked_at !== null,
  }));
}

export async function listOutlets(
  db: Db,
  caller: Caller,
  request: DirectoryRequest & { merchantId: string },
) {
  const { merchants } = await merchantScope(db, caller, request.merchantId);
  const query = visibleOutlets(db, caller)
    .select([
      'outlets.id',
      'merchants.code as merchantId',
      'outlets.code as outletId',
      'outlets.name as outletName',
    ])
    .where('merchants.id', 'in', idsOf(merchants))
    .where(matchesSearch('outlets.search_text', request.search));
  return keysetPage(query, orderOf('outlets', request), request);
}
