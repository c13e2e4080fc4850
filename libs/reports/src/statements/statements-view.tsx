import { Stack } from '@mantine/core';
import { call } from '@tajir/api-client';
import { useSession } from '@tajir/auth-session';
import {
  statementEndpoints,
  StatementsCriteria,
  statementsReport,
  type Statement,
  type StatementColumn,
} from '@tajir/contracts';
import { ListView, useList, type ReportSource } from '@tajir/data-kit';
import { CurrencyTotals } from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';
import { downloaderOf } from '../scope/report-source';
import { useReportLink } from '../scope/use-report-link';
import { MonthText } from './month-text';
import { OpeningBalances } from './opening-balances';
import type { BooksScope } from './whole-merchant';

const sourceOf = (
  scope: BooksScope,
): ReportSource<StatementColumn, Statement, StatementsCriteria> => ({
  key: scope,
  loadPage: (request, signal) =>
    call(
      statementEndpoints.listStatements,
      { query: {}, body: { ...request, ...scope } },
      { signal },
    ),
  download: downloaderOf(statementsReport, scope),
});

export function StatementsView({ scope }: { scope: BooksScope }) {
  const { t } = useTranslation();
  const { grants } = useSession();
  const linkTo = useReportLink(scope.merchantId);
  const list = useList({
    report: statementsReport,
    schema: StatementsCriteria,
    source: sourceOf(scope),
    filters: [
      { kind: 'currency', field: 'currency', label: t('reports.statements.columns.currency') },
    ],
    dates: { label: t('downloads.period') },
  });

  return (
    <Stack>
      {grants.includes('balances:manage') && (
        <OpeningBalances merchantId={scope.merchantId} onChange={list.reload} />
      )}
      <ListView
        list={list}
        cells={{ month: (statement) => <MonthText {...statement} /> }}
        rowLink={({ month, currency }) => linkTo(`/statements/${month}/${currency}`)}
        texts={{
          search: t('statements.search'),
          ...t('statements.empty', { returnObjects: true }),
        }}
        summary={
          list.totals?.length !== 0 &&
          list.page.errorMessage === undefined && (
            <CurrencyTotals
              totals={list.totals}
              describeRows={(count) => t('transactions.count', { count })}
            />
          )
        }
      />
    </Stack>
  );
}
