import { useSession } from '@tajir/auth-session';
import type { CurrencyTotal, FieldFilter } from '@tajir/contracts';
import { AmountFilter, ChoiceFilter, TextFilter, type FilterOption } from '@tajir/ui-kit';
import type { ReportFilter } from './report-model';

interface ReportFilterChipProps {
  filter: ReportFilter;
  condition?: FieldFilter;
  totals?: readonly CurrencyTotal[];
  rows: readonly Partial<Record<string, unknown>>[];
  onChange: (condition: FieldFilter) => void;
}

export function ReportFilterChip(props: ReportFilterChipProps) {
  const { filter, condition = {}, totals = [], rows, onChange } = props;
  const { institution, permissions } = useSession();

  const choiceAmong = (options: readonly FilterOption[]) => (
    <ChoiceFilter
      label={filter.label}
      options={options}
      values={condition.in ?? []}
      onChange={(values) => onChange({ in: values })}
    />
  );

  switch (filter.kind) {
    case 'choice':
      return choiceAmong(filter.options);
    case 'openChoice': {
      const shown = rows.map((row) => row[filter.field]).filter((each) => typeof each === 'string');
      const others = new Set(shown.map((value) => value.toUpperCase()));
      for (const { value } of filter.options) others.delete(value);
      const seen = [...others].sort().map((value) => ({ value, label: value }));
      return choiceAmong([...filter.options, ...seen]);
    }
    case 'currency': {
      const currencies = new Set([
        institution.defaultCurrency,
        ...(permissions?.eligibleCurrencies ?? []),
        ...totals.map(({ currency }) => currency),
      ]);
      return choiceAmong([...currencies].map((code) => ({ value: code, label: code })));
    }
    case 'text':
      return (
        <TextFilter label={filter.label} value={condition.eq} onChange={(eq) => onChange({ eq })} />
      );
    case 'amount':
      return (
        <AmountFilter
          label={filter.label}
          hint={filter.hint}
          range={{ min: condition.gte, max: condition.lte }}
          onChange={({ min, max }) => onChange({ gte: min, lte: max })}
        />
      );
  }
}
