import { Text } from '@mantine/core';
import { IconFileImport } from '@tabler/icons-react';
import { useSession } from '@tajir/auth-session';
import type { FeedImport } from '@tajir/contracts';
import { useFormat } from '@tajir/i18n';
import { DataTable, DateTime, EmptyState, type DataTableProps } from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';
import { hasChanges, ImportStatusBadge, newRowsOf } from './import-status';
import classes from './imports.module.css';

type ImportHistoryProps = Pick<DataTableProps<FeedImport>, 'list' | 'rowLink' | 'activeRowId'> & {
  isFiltered: boolean;
};

export function ImportHistory({ isFiltered, ...props }: ImportHistoryProps) {
  const { t } = useTranslation();
  const { formatCount } = useFormat();
  const { timeZone } = useSession().institution;
  const countIf = (isKnown: boolean, count: number) => (isKnown ? formatCount(count) : '—');

  const columns: DataTableProps<FeedImport>['columns'] = [
    {
      key: 'fileName',
      header: t('imports.history.file'),
      cell: ({ fileName }) => (
        <bdi className={classes.fileName} title={fileName}>
          {fileName}
        </bdi>
      ),
    },
    {
      key: 'kind',
      header: t('imports.kind'),
      cell: ({ kind }) => (kind ? t(`imports.kinds.${kind}`) : '—'),
    },
    {
      key: 'status',
      header: t('imports.history.status'),
      cell: (row) => <ImportStatusBadge {...row} />,
    },
    {
      key: 'createdAt',
      header: t('imports.history.started'),
      cell: ({ createdAt }) => <DateTime value={createdAt} timeZone={timeZone} />,
    },
    {
      key: 'createdBy',
      header: t('imports.history.by'),
      cell: ({ createdBy }) =>
        createdBy ?? (
          <Text span inherit c="dimmed">
            {t('imports.history.byCommand')}
          </Text>
        ),
    },
    {
      key: 'inserted',
      header: t('imports.history.new'),
      align: 'end',
      cell: (row) => countIf(hasChanges(row), newRowsOf(row)),
    },
    {
      key: 'duplicates',
      header: t('imports.history.skipped'),
      align: 'end',
      cell: (row) => countIf(hasChanges(row), row.duplicates),
    },
    {
      key: 'problemCount',
      header: t('fileImport.problems.title'),
      align: 'end',
      cell: (row) => countIf(row.status !== 'READING', row.problemCount),
    },
  ];

  return (
    <DataTable
      {...props}
      label={t('imports.history.title')}
      columns={columns}
      empty={
        <EmptyState
          icon={IconFileImport}
          title={t(isFiltered ? 'imports.history.noMatch' : 'imports.history.empty')}
          description={t('imports.history.emptyHint')}
        />
      }
    />
  );
}
