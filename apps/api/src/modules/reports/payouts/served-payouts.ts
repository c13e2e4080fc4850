import {
  payoutsReport,
  splitSort,
  type CurrencyTotal,
  type Payout,
  type PayoutCriteria,
  type PayoutStatus,
} from '@tajir/contracts';
import { foldForSearch } from '@tajir/domain';
import { sql } from 'kysely';
import {
  allOf,
  anyOf,
  matchesFilter,
  matchesSearch,
  type Condition,
} from '../../../platform/database/conditions';
import type { Db } from '../../../platform/database/database';
import { foldedText } from '../../../platform/database/folded-text';
import { isSerialId } from '../../../platform/database/ids';
import { listingOf } from '../../../platform/database/listing';
import { notFound } from '../../../platform/refusal';
import { isInScope } from '../../merchants';
import { column, matchesBroadFilters } from '../cards/card-conditions';
import { AMOUNT, matchesTypedAmount } from '../cards/typed-amount';
import { checkOutlets } from '../cards/check-codes';
import { toCurrencyTotal, type Sums } from '../serving/currency-total';
import type { ServedRecords, ServedReport } from '../serving/served-report';
import { PAYOUT_STATUS, payoutRows, toPayout } from './payout-rows';

const SORT_VALUES = { payoutDate: column('payout_date'), amount: AMOUNT };

/** Batch numbers are short, and would be found inside any account number: so codes match whole. */
function matchesPayoutSearch(typed?: string): Condition {
  if (!typed) return sql`TRUE`;
  const term = foldForSearch(typed);
  const unspaced = term.replaceAll(' ', '');

  return anyOf([
    sql`${term} IN (${foldedText('t.batch_number')}, ${foldedText('t.reference')})`,
    sql`${unspaced} IN (lower(replace(t.account_number, ' ', '')), right(t.account_number, 4))`,
    matchesSearch(foldedText('t.bank_name', 't.description'), typed),
    matchesTypedAmount(term.toUpperCase()),
  ]);
}

/** What the bank credited. A payout bears no fee of its own, so its gross is its net. */
async function payoutTotals(db: Db, condition: Condition): Promise<CurrencyTotal[]> {
  const { rows } = await sql<Sums>`
    SELECT currency, count(*) AS row_count, sum(amount_minor) AS gross, sum(amount_minor) AS net
    FROM payouts t WHERE ${condition} GROUP BY currency ORDER BY currency`.execute(db);
  return rows.map(toCurrencyTotal);
}

export const payouts: ServedReport<PayoutCriteria, Payout, PayoutStatus | 'payout'> &
  ServedRecords<Payout> = {
  definition: payoutsReport,
  permission: 'books:read',

  async select(asking, criteria, kind) {
    const { from, to, filters = {}, search, sort } = criteria;
    await checkOutlets(asking, filters.outletId);
    const condition = allOf([
      isInScope(asking.scope, 't'),
      matchesFilter(column('payout_date'), { gte: from, lte: to }),
      matchesBroadFilters(criteria),
      matchesFilter(column('batch_number'), filters.batchNumber),
      matchesFilter(AMOUNT, filters.amount),
      matchesPayoutSearch(search),
      matchesFilter(PAYOUT_STATUS, filters.status),
      matchesFilter(PAYOUT_STATUS, { eq: kind === 'payout' ? undefined : kind }),
    ]);

    return {
      listing: listingOf({
        rows: (db) => payoutRows(db).where(condition),
        order: {
          sort,
          value: SORT_VALUES[splitSort<keyof typeof SORT_VALUES>(sort).key],
          id: column('id'),
        },
        toRecord: toPayout,
      }),
      totals: (db) => payoutTotals(db, condition),
    };
  },

  async find({ services, scope }, id) {
    if (!isSerialId(id)) throw notFound();
    const query = payoutRows(services.db).where(isInScope(scope, 't')).where('t.id', '=', id);
    return toPayout(await query.executeTakeFirstOrThrow(notFound));
  },
};
