import { Group, NativeSelect, Stack, Text } from '@mantine/core';
import { IconCalendarOff } from '@tabler/icons-react';
import { call } from '@tajir/api-client';
import { useSession } from '@tajir/auth-session';
import {
  statementEndpoints,
  TaxCriteria,
  taxReport,
  type TaxColumn,
  type TaxMonth,
} from '@tajir/contracts';
import { ExportMenu, useAddress, usePagedList, useReportColumns } from '@tajir/data-kit';
import { dayInZone } from '@tajir/domain';
import { ColumnPicker, CurrencyTotals, DataTable, EmptyState } from '@tajir/ui-kit';
import { useId } from 'react';
import { useTranslation } from 'react-i18next';
import * as v from 'valibot';
import { downloaderOf } from '../scope/report-source';
import { useReportLink } from '../scope/use-report-link';
import { MonthText } from './month-text';
import type { BooksScope } from './whole-merchant';

const YEARS_OFFERED = 10;

/** The year in the address, or else this one. */
function useYear() {
  const { timeZone } = useSession().institution;
  const { params, change } = useAddress();
  const thisYear = Number(dayInZone(new Date(), timeZone).slice(0, 4));
  const year = v.parse(v.fallback(TaxCriteria.entries.year, thisYear), params.get('year'));
  const recent = Array.from({ length: YEARS_OFFERED }, (_, back) => thisYear - back);

  return {
    year,
    choices: [...new Set([...recent, year])].map(String),
    choose: (chosen: string) => change({ year: chosen }),
  };
}

export function TaxView({ scope }: { scope: BooksScope }) {
  const { t } = useTranslation();
  const yearId = useId();
  const { year, choices, choose } = useYear();
  const linkTo = useReportLink(scope.merchantId);
  const columns = useReportColumns<TaxColumn, TaxMonth>(taxReport, {
    month: ({ month }) => <MonthText month={month} />,
  });
  const list = usePagedList([scope, year], (page, signal) =>
    call(
      statementEndpoints.listTaxMonths,
      { query: {}, body: { ...scope, year, ...page } },
      { signal },
    ),
  );

  return (
    <Stack gap="sm">
      <Group gap="xs">
        <Text component="label" htmlFor={yearId} size="sm" fw={500}>
          {t('statements.year')}
        </Text>
        <NativeSelect
          id={yearId}
          data={choices}
          value={year}
          onChange={({ target }) => choose(target.value)}
        />
        <Group gap="xs" ms="auto">
          <ColumnPicker
            columns={columns.all}
            visibleKeys={columns.visibleKeys}
            onChange={columns.choose}
            onReset={columns.reset}
          />
          <ExportMenu
            visibleColumns={columns.visibleKeys}
            download={(request) => downloaderOf(taxReport, scope)({ year }, request)}
          />
        </Group>
      </Group>

      {(list.isLoading || list.rows.length > 0) && (
        <CurrencyTotals
          totals={list.firstPage?.totals}
          describeRows={(count) => t('transactions.count', { count })}
        />
      )}

      <DataTable
        label={t('reports.tax.title')}
        columns={columns.visible}
        list={list}
        rowLink={({ month, currency }) => linkTo(`/statements/${month}/${currency}`)}
        isUsuallyShort
        empty={
          <EmptyState
            icon={IconCalendarOff}
            title={t('statements.emptyYear.title', { year })}
            description={t('statements.emptyYear.description')}
          />
        }
      />
    </Stack>
  );
}
