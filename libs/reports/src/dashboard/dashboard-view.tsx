import { Group, Stack } from '@mantine/core';
import { useSession } from '@tajir/auth-session';
import { periodChange, useAddress } from '@tajir/data-kit';
import { DateRangeFilter, ErrorState, FilterBar } from '@tajir/ui-kit';
import type { ReactNode } from 'react';
import { DashboardBody, DashboardSkeleton } from './dashboard-body';
import classes from './dashboard.module.css';
import { QuietPeriod } from './empty-dashboard';
import { Freshness } from './freshness';
import { rowAddresses } from './row-addresses';
import type { useDashboard } from './use-dashboard';

interface DashboardViewProps extends ReturnType<typeof useDashboard> {
  nothingYet: ReactNode;
  /** For the back office, whose lists must be told the merchant. */
  merchantId?: string;
  /** Goes at the end of the row of filters. */
  controls?: ReactNode;
}

/** A dashboard below its header: the period, and the figures or why there are none. */
export function DashboardView(props: DashboardViewProps) {
  const { today, period, criteria, query, shown } = props;
  const { weekend } = useSession().institution;
  const { change } = useAddress();
  const dashboard = query.data;

  function content() {
    if (query.errorMessage) {
      return (
        <div className={classes.message}>
          <ErrorState message={query.errorMessage} onRetry={query.reload} />
        </div>
      );
    }
    if (!dashboard) return <DashboardSkeleton />;
    if (!shown) return props.nothingYet;

    const isQuiet = dashboard.currencies.every(({ totals }) => totals.rows === 0);
    const addresses = rowAddresses(criteria, shown.currency, props.merchantId);
    return (
      <>
        {isQuiet && period !== 'allTime' && <QuietPeriod />}
        <DashboardBody dashboard={dashboard} figures={shown} addresses={addresses} today={today} />
      </>
    );
  }

  return (
    <Stack gap="sm">
      <Group justify="space-between" gap="xs">
        <FilterBar>
          <DateRangeFilter
            period={period}
            onChange={(chosen) => change(periodChange(chosen))}
            basis={criteria.dateBasis}
            onBasisChange={(dateBasis) => change({ dateBasis })}
            today={today}
            weekend={weekend}
          />
        </FilterBar>
        <Group>
          {dashboard?.freshness && <Freshness {...dashboard.freshness} />}
          {props.controls}
        </Group>
      </Group>
      {content()}
    </Stack>
  );
}
