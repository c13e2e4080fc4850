import { Group, Stack } from '@mantine/core';
import { useSession } from '@tajir/auth-session';
import {
  ColumnPicker,
  DataTable,
  DateRangeFilter,
  FilterBar,
  SearchField,
  type DataColumn,
} from '@tajir/ui-kit';
import type { ReactNode } from 'react';
import type { To } from 'react-router';
import { useAddress } from '../address/use-address';
import { useOpenRecord } from '../address/use-open-record';
import { ExportMenu } from '../export/export-menu';
import { RecordDrawer, type RecordDetail } from '../loading/record-drawer';
import { clearingChange, filterChange, periodChange } from '../report/report-address';
import { ReportEmptyState } from '../report/report-empty-state';
import { ReportFilterChip } from '../report/report-filter-chip';
import type { ReportCells, ReportCriteria, ReportRow, ReportTexts } from '../report/report-model';
import { useReportColumns } from '../report/use-report-columns';
import { useReportWords } from '../report/use-report-words';
import type { List } from './use-list';

interface ListViewProps<Key extends string, Row, Criteria extends ReportCriteria> {
  list: List<Key, Row, Criteria>;
  texts: ReportTexts;
  cells?: ReportCells<Key, Row>;
  /** Opens each row in a drawer. */
  detail?: RecordDetail<Row>;
  /** Or leads from each row to an address. */
  rowLink?: (row: Row) => To;
  /** Follows the report's columns and is never exported: a menu for each row, say. */
  lastColumn?: DataColumn<Row>;
  /** Offered while there are no rows at all. */
  firstAction?: ReactNode;
  /** Goes between the filters and the table. */
  summary?: ReactNode;
}

/** Any declared report, below its header: search, filters, table, export and drawer. */
export function ListView<
  Key extends string,
  Row extends ReportRow<Key>,
  Criteria extends ReportCriteria,
>(props: ListViewProps<Key, Row, Criteria>) {
  const { list, texts, cells, detail, rowLink, lastColumn, firstAction, summary } = props;
  const { report, source, filters, dates, period, criteria, page } = list;
  const { weekend } = useSession().institution;
  const { title } = useReportWords(report);
  const { change } = useAddress();
  const openRecord = useOpenRecord();
  const columns = useReportColumns(report, cells);

  const clearFilters = list.isNarrowed ? () => change(clearingChange(filters)) : undefined;
  const showAllTime =
    dates && period !== 'allTime' ? () => change(periodChange('allTime')) : undefined;

  return (
    <Stack gap="sm">
      <Group gap="xs" wrap="nowrap">
        <SearchField
          label={texts.search}
          value={criteria.search ?? ''}
          onChange={(search) => change({ search }, { replace: Boolean(criteria.search) })}
        />
        <Group gap="xs" ms="auto" wrap="nowrap">
          <ColumnPicker
            columns={columns.all}
            visibleKeys={columns.visibleKeys}
            onChange={columns.choose}
            onReset={columns.reset}
          />
          <ExportMenu
            visibleColumns={columns.visibleKeys}
            download={(request) => source.download(criteria, request)}
          />
        </Group>
      </Group>

      {(dates || filters.length > 0) && (
        <FilterBar onClearAll={clearFilters}>
          {dates && (
            <DateRangeFilter
              label={dates.label}
              period={period}
              onChange={(chosen) => change(periodChange(chosen))}
              basis={criteria.dateBasis}
              onBasisChange={(dateBasis) => change({ dateBasis })}
              today={list.today}
              weekend={weekend}
            />
          )}
          {filters.map((filter) => (
            <ReportFilterChip
              key={filter.field}
              filter={filter}
              condition={criteria.filters?.[filter.field]}
              totals={list.totals}
              rows={list.page.rows}
              onChange={(condition) => change(filterChange(filter, condition))}
            />
          ))}
        </FilterBar>
      )}

      {summary}

      <DataTable
        label={title}
        columns={lastColumn ? [...columns.visible, lastColumn] : columns.visible}
        list={page}
        rowCount={report.isSummary ? undefined : list.rowCount}
        sort={criteria.sort}
        onSortChange={(sort) => change({ sort })}
        rowLink={detail ? openRecord.linkTo : rowLink}
        activeRowId={openRecord.id}
        failureTitle={texts.failed}
        empty={
          <ReportEmptyState
            texts={texts}
            isUnused={list.isUnused}
            firstAction={firstAction}
            onClearFilters={clearFilters}
            onShowAllTime={showAllTime}
          />
        }
      />

      {detail && (
        <RecordDrawer
          {...detail}
          id={openRecord.id}
          knownRows={page.rows}
          onClose={openRecord.close}
        />
      )}
    </Stack>
  );
}
