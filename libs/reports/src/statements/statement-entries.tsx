import { Anchor, Text } from '@mantine/core';
import { call } from '@tajir/api-client';
import {
  statementEndpoints,
  statementReport,
  type Statement,
  type StatementEntry,
  type StatementEntryColumn,
} from '@tajir/contracts';
import { usePagedList, useReportColumns, useReportWords } from '@tajir/data-kit';
import { useFormat } from '@tajir/i18n';
import { DataTable, type DataColumn } from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { useReportLink } from '../scope/use-report-link';

export function StatementEntries({ statement }: { statement: Statement }) {
  const { t } = useTranslation();
  const { merchantId, month, currency } = statement;
  const list = usePagedList([merchantId, month, currency], (page, signal) =>
    call(
      statementEndpoints.listStatementEntries,
      { params: { month, currency }, query: { merchantId, ...page } },
      { signal },
    ),
  );
  const { visible } = useReportColumns<StatementEntryColumn, StatementEntry>(statementReport, {
    type: (entry) => <EntryName entry={entry} merchantId={merchantId} />,
  });

  // A dash would mean unknown, where an entry simply has no such figure.
  const columns = visible.map((column): DataColumn<StatementEntry> => ({
    ...column,
    cell: (entry) => entry[column.key] !== null && column.cell(entry),
  }));
  return <DataTable label={t('statements.entries')} columns={columns} list={list} empty={null} />;
}

/** Leads to the rows behind the entry. */
function EntryName({ entry, merchantId }: { entry: StatementEntry; merchantId: string }) {
  const { t } = useTranslation();
  const { formatCode } = useFormat();
  const words = useReportWords(statementReport);
  const linkTo = useReportLink(merchantId);
  const { type, settlementDate: day, currency, transactionCount, payoutId, batchNumber } = entry;

  const to = transactionCount
    ? linkTo('/transactions', { from: day, to: day, dateBasis: 'settlement', type, currency })
    : payoutId && linkTo('/payouts', { period: 'allTime', open: payoutId });
  const detail = transactionCount
    ? t('transactions.count', { count: transactionCount })
    : (entry.description ??
      (batchNumber && t('statements.batch', { batch: formatCode(batchNumber) })));

  return (
    <>
      {to ? (
        <Anchor component={Link} to={to} inherit fw={500}>
          {words.choice('type', type)}
        </Anchor>
      ) : (
        words.choice('type', type)
      )}
      {detail && (
        <Text span inherit c="dimmed">
          {' · '}
          <bdi>{detail}</bdi>
        </Text>
      )}
    </>
  );
}
