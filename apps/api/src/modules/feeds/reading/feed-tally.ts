import type { CurrencyTotal, EntryTotal, FeedContents } from '@tajir/contracts';
import { toDecimal, type ZoneClock } from '@tajir/domain';
import { feesOf, isTransaction, type FeedRow } from './feed-row';

interface Sum {
  rows: number;
  amount: bigint;
  fee: bigint;
}

const byCurrency = (sums: Map<string, Sum>) => [...sums].sort(([a], [b]) => a.localeCompare(b));

const entryTotals = (sums: Map<string, Sum>): EntryTotal[] =>
  byCurrency(sums).map(([currency, { rows, amount }]) => ({
    currency,
    rows,
    amount: toDecimal(amount, currency),
  }));

/** Adds up a file as it is read. Adjustments and payouts stay out of the transactions' totals. */
export class FeedTally {
  rows = 0;
  readonly #transactions = new Map<string, Sum>();
  readonly #adjustments = new Map<string, Sum>();
  readonly #payouts = new Map<string, Sum>();
  #earliest = Infinity;
  #latest = -Infinity;

  add(row: FeedRow): void {
    const entries = row.type === 'payout' ? this.#payouts : this.#adjustments;
    const sums = isTransaction(row.type) ? this.#transactions : entries;
    const sum = sums.get(row.currency) ?? { rows: 0, amount: 0n, fee: 0n };
    sum.rows += 1;
    sum.amount += row.amount;
    sum.fee += feesOf(row);
    sums.set(row.currency, sum);

    this.rows += 1;
    this.#earliest = Math.min(this.#earliest, row.transactionDate.getTime());
    this.#latest = Math.max(this.#latest, row.transactionDate.getTime());
  }

  contents(clock: ZoneClock): Omit<FeedContents, 'ignoredColumns'> {
    const dayOf = (epochMs: number) => clock.toWallTime(new Date(epochMs)).slice(0, 10);
    const totals = byCurrency(this.#transactions).map(
      ([currency, { rows, amount, fee }]): CurrencyTotal => ({
        currency,
        rows,
        gross: toDecimal(amount, currency),
        fee: toDecimal(fee, currency),
        net: toDecimal(amount - fee, currency),
      }),
    );
    return {
      totals,
      adjustments: entryTotals(this.#adjustments),
      payouts: entryTotals(this.#payouts),
      span: { from: dayOf(this.#earliest), to: dayOf(this.#latest) },
    };
  }
}
