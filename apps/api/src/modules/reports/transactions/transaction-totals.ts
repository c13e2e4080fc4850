import type { CurrencyTotal } from '@tajir/contracts';
import { sql } from 'kysely';
import type { Db } from '../../../platform/database/database';
import { toCurrencyTotal, type Sums } from '../serving/currency-total';
import { matchesDailyTotals, matchesTransactions } from './conditions';
import type { Selection } from './selection';

function sumsOf(selection: Selection) {
  const onDailyTotals = matchesDailyTotals(selection);
  return onDailyTotals
    ? sql<Sums>`
        SELECT currency, sum(row_count) AS row_count, sum(gross_minor) AS gross, sum(net_minor) AS net
        FROM daily_totals t WHERE ${onDailyTotals}
        GROUP BY currency ORDER BY currency`
    : sql<Sums>`
        SELECT currency, count(*) AS row_count, sum(amount_minor) AS gross, sum(net_minor) AS net
        FROM transactions t WHERE ${matchesTransactions(selection)}
        GROUP BY currency ORDER BY currency`;
}

/** Over the whole selection, one line for each currency. */
export async function transactionTotals(db: Db, selection: Selection): Promise<CurrencyTotal[]> {
  const { rows } = await sumsOf(selection).execute(db);
  return rows.map(toCurrencyTotal);
}
