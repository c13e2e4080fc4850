import { call } from '@tajir/api-client';
import { useSession } from '@tajir/auth-session';
import { dashboardEndpoints, DATE_BASES, type DashboardCriteria } from '@tajir/contracts';
import { readPeriod, useAddress, useQuery } from '@tajir/data-kit';
import { dayInZone } from '@tajir/domain';
import { daysOf } from '@tajir/ui-kit';
import type { ReportScope } from '../scope/report-scope';

/** Loads what the address asks for. Every currency comes at once, so switching makes no call. */
export function useDashboard(scope: ReportScope) {
  const { timeZone } = useSession().institution;
  const { params } = useAddress();

  const today = dayInZone(new Date(), timeZone);
  const period = readPeriod(params) ?? 'last30Days';
  const dateBasis = DATE_BASES.find((basis) => basis === params.get('dateBasis')) ?? 'transaction';
  const criteria: DashboardCriteria = { ...daysOf(period, today), dateBasis };

  const body = { ...scope, ...criteria };
  const query = useQuery(body, (signal) =>
    call(dashboardEndpoints.getDashboard, { body }, { signal }),
  );

  const currencies = query.data?.currencies ?? [];
  const shown = currencies.find(({ currency }) => currency === params.get('currency'));
  return { today, period, criteria, query, shown: shown ?? currencies[0] };
}
