import type { OutletFigures, SeriesPoint } from '@tajir/contracts';
import { cutPeriod, type DayRange } from '@tajir/domain';
import { figuresOf, grossOf, type DatedSum, type OutletSum } from './figures';
import type { Timeline } from './timeline';

/** A point for every day or month, those with no rows too. `sums` may span both periods. */
export function seriesOf(sums: DatedSum[], timeline: Timeline, currency: string): SeriesPoint[] {
  const { period, previousPeriod, step } = timeline;
  const pointOf = (days: DayRange) => ({ ...days, ...figuresOf(within(sums, days), currency) });

  const earlier = previousPeriod ? cutPeriod(previousPeriod, step).map(pointOf) : [];
  return cutPeriod(period, step).map((days, index) => ({
    ...pointOf(days),
    previous: earlier[index] ?? null,
  }));
}

const within = (sums: DatedSum[], { from, to }: DayRange) =>
  sums.filter(({ day }) => day >= from && day <= to);

export function outletsBySales(sums: OutletSum[], currency: string): OutletFigures[] {
  const byOutlet = new Map<string | null, OutletSum[]>();
  for (const sum of sums) {
    byOutlet.set(sum.outlet_code, [...(byOutlet.get(sum.outlet_code) ?? []), sum]);
  }

  return [...byOutlet]
    .sort(([, first], [, second]) => Number(grossOf(second, 'sale') - grossOf(first, 'sale')))
    .map(([outletId, own]) => ({
      outletId,
      outletName: own[0]?.outlet_name ?? null,
      ...figuresOf(own, currency),
    }));
}
