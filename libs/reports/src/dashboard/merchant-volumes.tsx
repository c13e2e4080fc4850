import { IconChartAreaLine } from '@tabler/icons-react';
import { useSession } from '@tajir/auth-session';
import { EmptyState } from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';
import { CurrencySwitch } from './currency-switch';
import { DashboardView } from './dashboard-view';
import { useDashboard } from './use-dashboard';

/** A merchant's own dashboard, for the bank's staff. */
export function MerchantVolumes({ merchantId }: { merchantId: string }) {
  const { t } = useTranslation();
  const { env } = useSession().institution;
  const dashboard = useDashboard({ env, merchantId });
  const { query, shown } = dashboard;

  return (
    <DashboardView
      {...dashboard}
      // Best sellers lead to orders, which the back office does not list.
      shown={shown && { ...shown, products: undefined }}
      merchantId={merchantId}
      controls={
        query.data &&
        shown && <CurrencySwitch currencies={query.data.currencies} shown={shown.currency} />
      }
      nothingYet={
        <EmptyState
          icon={IconChartAreaLine}
          title={t('merchants.volumes.none')}
          description={t('merchants.volumes.noneHint')}
        />
      }
    />
  );
}
