import type { CurrencyDashboard, Dashboard, DashboardCriteria } from '@tajir/contracts';
import { dayInZone } from '@tajir/domain';
import { callerMay } from '../../../platform/http/authorize';
import type { Asking } from '../serving/served-report';
import { approvalsIn, countApprovals } from './approvals';
import { bestSellers } from './best-sellers';
import { outletsBySales, seriesOf } from './breakdowns';
import { figuresOf, sumsByOutlet, sumsByStep } from './figures';
import { readPayoutStanding } from './payout-standing';
import { freshnessOf, timelineOf } from './timeline';

interface InCurrency {
  currency: string;
}

const only = <Item extends InCurrency>(currency: string, items: Item[]) =>
  items.filter((item) => item.currency === currency);

function currenciesOf(items: InCurrency[], first: string): string[] {
  const codes = [...new Set(items.map(({ currency }) => currency))].sort();
  return [...codes.filter((code) => code === first), ...codes.filter((code) => code !== first)];
}

export async function readDashboard(
  { services, caller, scope }: Asking,
  { dateBasis, ...days }: DashboardCriteria,
): Promise<Dashboard> {
  const { db } = services;
  const { timeZone, defaultCurrency } = caller.institution;
  const now = services.now();
  const today = dayInZone(now, timeZone);
  const rollUps = { scope, dateBasis };

  const timeline = await timelineOf(db, rollUps, days, today);
  const { period, previousPeriod: before, step } = timeline;

  const [freshness, sums, earlierSums, outletSums, approvals, sold, earlierApprovals, standing] =
    await Promise.all([
      freshnessOf(db, scope, { timeZone, now }),
      sumsByStep(db, rollUps, period, step),
      before ? sumsByStep(db, rollUps, before, step) : [],
      sumsByOutlet(db, rollUps, period),
      // These two go by the days as asked: an open end was drawn in to the transactions alone.
      countApprovals(db, scope, days, timeZone),
      bestSellers(db, scope, days, timeZone),
      before && countApprovals(db, scope, before, timeZone),
      callerMay(caller, 'books:read') ? readPayoutStanding(db, scope, today) : undefined,
    ]);

  const dashboardIn = (currency: string): CurrencyDashboard => ({
    currency,
    totals: figuresOf(only(currency, sums), currency),
    previousTotals: before && figuresOf(only(currency, earlierSums), currency),
    series: seriesOf(only(currency, [...sums, ...earlierSums]), timeline, currency),
    outlets: outletsBySales(only(currency, outletSums), currency),
    approvals: approvalsIn(approvals, currency),
    previousApprovals: earlierApprovals && approvalsIn(earlierApprovals, currency),
    products: sold && only(currency, sold).map(({ product }) => product),
    payouts: standing?.inCurrency(currency),
  });

  const found = [sums, earlierSums, approvals, sold ?? [], standing?.owed ?? []].flat();
  const isQuietPeriod = found.length === 0 && freshness !== null;
  const currencies = isQuietPeriod ? [defaultCurrency] : currenciesOf(found, defaultCurrency);
  return { ...timeline, freshness, currencies: currencies.map(dashboardIn) };
}
