import { Group, Stack } from '@mantine/core';
import { useSession } from '@tajir/auth-session';
import type { ReportDefinition } from '@tajir/contracts';
import { dayInZone } from '@tajir/domain';
import {
  ColumnPicker,
  CurrencyTotals,
  DataTable,
  DateRangeFilter,
  FilterBar,
  SearchField,
} from '@tajir/ui-kit';
import * as v from 'valibot';
import { useAddress } from '../address/use-address';
import { useOpenRecord } from '../address/use-open-record';
import { ExportMenu } from '../export/export-menu';
import { RecordDrawer, type RecordDetail } from '../loading/record-drawer';
import { clearingChange, filterChange, periodChange, readReportAddress } from './report-address';
import { ReportEmptyState } from './report-empty-state';
import { ReportFilterChip } from './report-filter-chip';
import type {
  ReportCells,
  ReportCriteria,
  ReportFilter,
  ReportRow,
  ReportSource,
  ReportTexts,
} from './report-model';
import { useReportColumns } from './use-report-columns';
import { useReportRows } from './use-report-rows';
import { useReportWords } from './use-report-words';

interface ReportViewProps<Key extends string, Row, Criteria> {
  report: ReportDefinition<Key>;
  /** The contract's schema of the report's criteria. It supplies the defaults, too. */
  schema: v.GenericSchema<unknown, Criteria>;
  source: ReportSource<Key, Row, Criteria>;
  filters: readonly ReportFilter[];
  cells?: ReportCells<Key, Row>;
  detail: RecordDetail<Row>;
  texts: ReportTexts;
}

/** Any money report, below its header: search, filters, totals, table, export and drawer. */
export function ReportView<
  Key extends string,
  Row extends ReportRow<Key>,
  Criteria extends ReportCriteria,
>({ report, schema, source, filters, cells, detail, texts }: ReportViewProps<Key, Row, Criteria>) {
  const { timeZone, weekend } = useSession().institution;
  const { title } = useReportWords(report);
  const { params, change } = useAddress();
  const openRecord = useOpenRecord();
  const columns = useReportColumns(report, cells);

  const today = dayInZone(new Date(), timeZone);
  const { period, criteria, isNarrowed } = readReportAddress(params, { schema, filters, today });
  const { list, totals, rowCount, isUnused } = useReportRows(source, criteria, v.parse(schema, {}));

  const clearFilters = isNarrowed ? () => change(clearingChange(filters)) : undefined;
  const showAllTime = period === 'allTime' ? undefined : () => change(periodChange('allTime'));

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

      <FilterBar onClearAll={clearFilters}>
        <DateRangeFilter
          period={period}
          onChange={(chosen) => change(periodChange(chosen))}
          basis={criteria.dateBasis}
          onBasisChange={(dateBasis) => change({ dateBasis })}
          today={today}
          weekend={weekend}
        />
        {filters.map((filter) => (
          <ReportFilterChip
            key={filter.field}
            filter={filter}
            condition={criteria.filters?.[filter.field]}
            totals={totals}
            rows={list.rows}
            onChange={(condition) => change(filterChange(filter, condition))}
          />
        ))}
      </FilterBar>

      {(list.isLoading || Boolean(rowCount)) && (
        <CurrencyTotals totals={totals} describeRows={texts.countRows} />
      )}

      <DataTable
        label={title}
        columns={columns.visible}
        list={list}
        rowCount={rowCount}
        sort={criteria.sort}
        onSortChange={(sort) => change({ sort })}
        rowLink={openRecord.linkTo}
        activeRowId={openRecord.id}
        empty={
          <ReportEmptyState
            texts={texts}
            isUnused={isUnused}
            onClearFilters={clearFilters}
            onShowAllTime={showAllTime}
          />
        }
      />

      <RecordDrawer
        {...detail}
        id={openRecord.id}
        knownRows={list.rows}
        onClose={openRecord.close}
      />
    </Stack>
  );
}
