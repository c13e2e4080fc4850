import { PageHeader } from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';
import { useOwnScope } from '../scope/own-report';
import { CurrencySwitch } from './currency-switch';
import { DashboardView } from './dashboard-view';
import { NothingYet } from './empty-dashboard';
import { useDashboard } from './use-dashboard';

export function DashboardScreen() {
  const { t } = useTranslation();
  const { scope, outletName } = useOwnScope();
  const dashboard = useDashboard(scope);
  const { query, shown } = dashboard;

  return (
    <>
      <PageHeader
        title={t('shell.navigation.dashboard')}
        description={<bdi>{outletName ?? t('auth.allOutlets')}</bdi>}
        actions={
          query.data &&
          shown && <CurrencySwitch currencies={query.data.currencies} shown={shown.currency} />
        }
      />
      <DashboardView {...dashboard} nothingYet={<NothingYet />} />
    </>
  );
}
