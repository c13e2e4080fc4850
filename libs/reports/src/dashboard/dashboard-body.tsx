import { Skeleton } from '@mantine/core';
import type { CurrencyDashboard, Dashboard } from '@tajir/contracts';
import type { Day } from '@tajir/domain';
import { useTranslation } from 'react-i18next';
import { ComparisonNote } from './comparison-note';
import classes from './dashboard.module.css';
import { HeadlineFigures } from './headline-figures';
import { MEASURE_NAMES } from './measures';
import { BestSellers, OutletsTransactions, TopOutlets } from './rankings';
import type { RowAddresses } from './row-addresses';
import { ApprovalRate, PayoutTiles } from './side-tiles';
import { TrendCard } from './trend-card';

interface DashboardBodyProps {
  dashboard: Dashboard;
  figures: CurrencyDashboard;
  addresses: RowAddresses;
  today: Day;
}

/** Everything here is in one currency. */
export function DashboardBody({ dashboard, today, ...part }: DashboardBodyProps) {
  return (
    <>
      <HeadlineFigures {...part} />
      <ComparisonNote {...dashboard} />
      <div className={classes.middle}>
        <TrendCard {...part} dashboard={dashboard} />
        <div className={classes.side}>
          <PayoutTiles {...part} today={today} />
          <ApprovalRate {...part} />
        </div>
      </div>
      <div className={classes.rankings}>
        <TopOutlets {...part} />
        <BestSellers {...part} />
        <OutletsTransactions {...part} />
      </div>
    </>
  );
}

function TileSkeleton() {
  return (
    <div className={classes.tile}>
      <Skeleton h={10} w="40%" my={5} />
      <Skeleton h={18} w="80%" my={5} />
      <Skeleton h={8} w="55%" my={5} mb={21} />
    </div>
  );
}

export function DashboardSkeleton() {
  const { t } = useTranslation();

  return (
    <div className={classes.skeleton} role="status" aria-label={t('dashboard.loading')}>
      <div className={classes.headline}>
        {MEASURE_NAMES.map((name) => (
          <TileSkeleton key={name} />
        ))}
      </div>
      <Skeleton h={8} w="30%" my={5} />
      <div className={classes.middle}>
        <Skeleton radius="md" />
        <div className={classes.side}>
          <TileSkeleton />
          <TileSkeleton />
          <TileSkeleton />
        </div>
      </div>
      <div className={classes.rankings}>
        <Skeleton h={280} radius="md" />
        <Skeleton h={280} radius="md" />
      </div>
    </div>
  );
}
