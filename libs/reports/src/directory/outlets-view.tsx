import { outletCalls, OutletCriteria, outletsReport, type OutletColumn } from '@tajir/contracts';
import { ListView, useList } from '@tajir/data-kit';
import { CurrencyTotals } from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';
import type { ScopedViewProps } from '../scope/report-scope';
import { reportSource } from '../scope/report-source';
import { OUTLET_CELLS, toOutletRow, type OutletRow } from './outlet-cells';
import { OutletDetail } from './outlet-detail';

export function OutletsView({ scope }: ScopedViewProps) {
  const { t } = useTranslation();
  const source = reportSource<OutletColumn, typeof outletCalls, OutletCriteria>(
    outletsReport,
    outletCalls,
    scope,
  );

  const list = useList<OutletColumn, OutletRow, OutletCriteria>({
    report: outletsReport,
    schema: OutletCriteria,
    dates: { label: t('directory.outlets.period'), defaultPeriod: 'last30Days' },
    source: {
      ...source,
      async loadPage(request, signal) {
        const page = await source.loadPage(request, signal);
        return { ...page, data: page.data.map(toOutletRow) };
      },
    },
  });

  return (
    <ListView
      list={list}
      cells={OUTLET_CELLS}
      texts={t('directory.outlets.list', { returnObjects: true })}
      summary={
        (list.page.isLoading || Boolean(list.rowCount)) && (
          <CurrencyTotals
            totals={list.totals}
            describeRows={(count) => t('transactions.count', { count })}
          />
        )
      }
      detail={{
        title: t('directory.outlets.one'),
        load: source.loadRecord,
        render: (outlet) => <OutletDetail outlet={outlet} period={list.period} />,
      }}
    />
  );
}
