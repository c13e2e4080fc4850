import { Text } from '@mantine/core';
import {
  EXCEPTION_KINDS,
  EXCEPTION_STATUSES,
  exceptionCalls,
  ExceptionCriteria,
  exceptionsReport,
} from '@tajir/contracts';
import { ListView, useList } from '@tajir/data-kit';
import { CurrencyTotals } from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';
import { reportFor, type ScopedViewProps } from '../scope/report-scope';
import { reportSource } from '../scope/report-source';
import { useReportChips } from '../scope/use-report-chips';
import { EXCEPTION_CELLS } from './exception-cells';
import { ExceptionDetail } from './exception-detail';

export function ExceptionsView({ scope }: ScopedViewProps) {
  const { t } = useTranslation();
  const chips = useReportChips(exceptionsReport);
  const source = reportSource(exceptionsReport, exceptionCalls, scope);
  const list = useList({
    report: reportFor(exceptionsReport, scope),
    schema: ExceptionCriteria,
    source,
    dates: { label: t('reports.exceptions.columns.date'), defaultPeriod: 'last30Days' },
    filters: [
      chips.words('kind', t('reports.exceptions.columns.kind'), EXCEPTION_KINDS),
      chips.words('status', t('reports.exceptions.columns.status'), EXCEPTION_STATUSES),
      chips.currency,
    ],
  });

  return (
    <ListView
      list={list}
      cells={EXCEPTION_CELLS}
      detail={{
        title: t('exceptions.detail.title'),
        load: source.loadRecord,
        render: (exception) => <ExceptionDetail loaded={exception} onChange={list.reload} />,
      }}
      texts={{ search: t('exceptions.search'), ...t('exceptions.empty', { returnObjects: true }) }}
      summary={
        <>
          {(list.page.isLoading || Boolean(list.rowCount)) && (
            <CurrencyTotals
              totals={list.totals}
              hasNoFees
              describeRows={(count) => t('exceptions.count', { count })}
            />
          )}
          {!list.criteria.from && (
            <Text size="sm" c="dimmed">
              {t('exceptions.oneYear')}
            </Text>
          )}
        </>
      }
    />
  );
}
