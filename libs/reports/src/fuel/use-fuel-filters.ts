import { call } from '@tajir/api-client';
import { fuelEndpoints, NOT_STATED, partKeysOf } from '@tajir/contracts';
import { useQuery, type ReportFilter } from '@tajir/data-kit';
import type { FilterOption } from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';
import type { ReportScope } from '../scope/report-scope';
import { usePartName, useShifts } from '../shifts/use-shifts';

const asOptions = (values: string[] = []) => values.map((value) => ({ value, label: value }));

export function useFuelFilters(scope: ReportScope): ReportFilter[] {
  const { t } = useTranslation();
  const nameOf = usePartName();
  const shifts = useShifts().data?.shifts ?? [];
  const { data: choices } = useQuery(scope, (signal) =>
    call(fuelEndpoints.getFuelChoices, { body: scope }, { signal }),
  );

  const choice = (field: string, label: string, options: FilterOption[]): ReportFilter => ({
    kind: 'choice',
    field,
    label,
    options,
  });
  const orNotStated = (options: FilterOption[]) => [
    ...options,
    { value: NOT_STATED, label: t('fuel.notStated') },
  ];

  const stations = (choices?.stations ?? []).map(({ stationCode, stationName }) => ({
    value: stationCode,
    label: stationName ?? stationCode,
  }));
  const dayParts = partKeysOf(shifts).map((key) => ({
    value: key,
    label: nameOf(
      key,
      shifts.find(({ start }) => start === key),
    ),
  }));

  return [
    choice('stationCode', t('fuel.filters.station'), orNotStated(stations)),
    choice('pumpNumber', t('fuel.filters.pump'), orNotStated(asOptions(choices?.pumpNumbers))),
    choice('fuelType', t('fuel.filters.fuelType'), orNotStated(asOptions(choices?.fuelTypes))),
    choice('shift', t('fuel.filters.shift'), dayParts),
  ];
}
