import { Group, Stack } from '@mantine/core';
import { useSession } from '@tajir/auth-session';
import { periodChange, useAddress } from '@tajir/data-kit';
import { DateRangeFilter, ErrorState, FilterBar, PageHeader } from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';
import { useOwnScope } from '../scope/own-report';
import { CurrencySwitch } from './currency-switch';
import { DashboardBody, DashboardSkeleton } from './dashboard-body';
import { NothingYet, QuietPeriod } from './empty-dashboard';
import { Freshness } from './freshness';
import { rowAddresses } from './row-addresses';
import { useDashboard } from './use-dashboard';

export function DashboardScreen() {
  const { t } = useTranslation();
  const { weekend } = useSession().institution;
  const { change } = useAddress();
  const { scope, outletName } = useOwnScope();
  const { today, period, criteria, query, shown } = useDashboard(scope);
  const dashboard = query.data;

  function content() {
    if (query.errorMessage) {
      return <ErrorState message={query.errorMessage} onRetry={query.reload} />;
    }
    if (!dashboard) return <DashboardSkeleton />;
    if (!shown) return <NothingYet />;

    const isQuiet = dashboard.currencies.every(({ totals }) => totals.rows === 0);
    const addresses = rowAddresses(criteria, shown.currency);
    return (
      <>
        {isQuiet && period !== 'allTime' && <QuietPeriod />}
        <DashboardBody dashboard={dashboard} figures={shown} addresses={addresses} today={today} />
      </>
    );
  }

  return (
    <>
      <PageHeader
        title={t('shell.navigation.dashboard')}
        description={<bdi>{outletName ?? t('auth.allOutlets')}</bdi>}
        actions={
          dashboard &&
          shown && <CurrencySwitch currencies={dashboard.currencies} shown={shown.currency} />
        }
      />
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
          {dashboard?.freshness && <Freshness {...dashboard.freshness} />}
        </Group>
        {content()}
      </Stack>
    </>
  );
}
