import { splitSort, type CountedMerchant, type MerchantCriteria } from '@tajir/contracts';
import { sql } from 'kysely';
import { matchesSearch } from '../../../platform/database/conditions';
import type { Db } from '../../../platform/database/database';
import { idsOf } from '../../../platform/database/ids';
import { listingOf } from '../../../platform/database/listing';
import { isInScope, type DataScope } from '../../merchants';
import { outletsIn } from '../directory/outlet-rows';

const COUNT = sql<number>`count(*)::int`.as('count');

export function countedMerchants(db: Db, scope: DataScope) {
  const isOfMerchant = sql<boolean>`merchant_id = merchants.id`;
  const outlets = outletsIn(db, scope).where(isOfMerchant);
  const terminals = db
    .selectFrom('terminals')
    .where(isInScope(scope, 'terminals'))
    .where(isOfMerchant);

  return db
    .selectFrom('merchants')
    .select([
      'id',
      'code as merchantId',
      'name as merchantName',
      sql<
        CountedMerchant['merchantType']
      >`CASE WHEN parent_id IS NULL THEN 'MAIN' ELSE 'SUB' END`.as('merchantType'),
      'group_code as groupCode',
      'chain_code as chainCode',
      outlets.select(COUNT).$asScalar().$notNull().as('outletCount'),
      terminals.select(COUNT).$asScalar().$notNull().as('terminalCount'),
    ])
    .where('id', 'in', idsOf(scope.merchants));
}

export function merchantListing(scope: DataScope, { search, sort }: MerchantCriteria) {
  const column = splitSort(sort).key === 'merchantName' ? 'name' : 'code';
  return listingOf({
    rows: (db) => countedMerchants(db, scope).where(matchesSearch('search_text', search)),
    order: { sort, value: sql.ref(column), id: sql.ref('id') },
    toRecord: (row): CountedMerchant => row,
  });
}
