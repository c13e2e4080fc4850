import type { CurrencyTotal, EntryTotal, FeedContents } from '@tajir/contracts';
import { toDecimal, type ZoneClock } from '@tajir/domain';
import { isMainType, type Feed } from '../kinds/feed';
import { feesOf, type FeedRow } from './feed-row';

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

/** Adds up a file as it is read. A settlement file's adjustments and payouts are kept apart. */
export class FeedTally {
  rows = 0;
  readonly #feed: Feed;
  readonly #clock: ZoneClock;
  readonly #main = new Map<string, Sum>();
  readonly #adjustments = new Map<string, Sum>();
  readonly #payouts = new Map<string, Sum>();
  #earliest = Infinity;
  #latest = -Infinity;

  constructor(feed: Feed, clock: ZoneClock) {
    this.#feed = feed;
    this.#clock = clock;
  }

  add(row: FeedRow): void {
    this.rows += 1;
    if (row.currency === null) return;

    const entries = row.type === 'payout' ? this.#payouts : this.#adjustments;
    const sums = isMainType(this.#feed, row.type) ? this.#main : entries;
    const sum = sums.get(row.currency) ?? { rows: 0, amount: 0n, fee: 0n };
    sum.rows += 1;
    // Nothing was charged for what was declined.
    if (row.status !== 'declined') {
      sum.amount += row.amount;
      sum.fee += feesOf(row);
    }
    sums.set(row.currency, sum);

    const instant = row.transactionDate ?? this.#clock.toInstant(`${row.settlementDate} 12:00:00`);
    this.#earliest = Math.min(this.#earliest, instant.getTime());
    this.#latest = Math.max(this.#latest, instant.getTime());
  }

  contents(): Omit<FeedContents, 'ignoredColumns'> {
    const dayOf = (epochMs: number) => this.#clock.toWallTime(new Date(epochMs)).slice(0, 10);
    const isDated = this.#earliest <= this.#latest;
    const totals = byCurrency(this.#main).map(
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
      span: isDated ? { from: dayOf(this.#earliest), to: dayOf(this.#latest) } : null,
    };
  }
}
