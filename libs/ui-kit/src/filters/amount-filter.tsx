import { Text, TextInput } from '@mantine/core';
import { inReadersDigits } from '@tajir/i18n';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { readAmountRange, type AmountRange, type AmountRangeFaults } from './amount-range';
import { FilterChip } from './filter-chip';
import { FilterForm } from './filter-form';
import classes from './filters.module.css';

interface AmountFilterProps {
  label: string;
  hint?: string;
  range: AmountRange;
  onChange: (range: AmountRange) => void;
}

export function AmountFilter({ label, hint, range, onChange }: AmountFilterProps) {
  const { t } = useTranslation();

  function summarize() {
    const min = range.min && forReading(range.min);
    const max = range.max && forReading(range.max);
    if (min && max) return min === max ? min : t('table.amount.between', { min, max });
    if (min) return t('table.amount.atLeast', { min });
    return max && t('table.amount.atMost', { max });
  }

  return (
    <FilterChip label={label} summary={summarize()} onClear={() => onChange({})}>
      {(close) => (
        <AmountEditor
          hint={hint}
          range={range}
          onChange={(typed) => {
            onChange(typed);
            close();
          }}
        />
      )}
    </FilterChip>
  );
}

/** Grouped, and isolated so that a minus stays on the left in a right-to-left sentence. */
function forReading(decimal: string): string {
  const grouped = decimal.replace(/\d+/, (whole) => BigInt(whole).toLocaleString('en'));
  return `\u2066${inReadersDigits(grouped)}\u2069`;
}

function AmountEditor({ hint, range, onChange }: Omit<AmountFilterProps, 'label'>) {
  const { t } = useTranslation();
  const [typed, setTyped] = useState(range);
  const [faults, setFaults] = useState<AmountRangeFaults>({});

  function apply() {
    const read = readAmountRange(typed);
    setFaults(read.faults);
    if (read.isValid) onChange(read.range);
  }

  return (
    <FilterForm onApply={apply}>
      {(['min', 'max'] as const).map((end) => (
        <TextInput
          key={end}
          label={t(`table.amount.${end}`)}
          inputMode="decimal"
          autoComplete="off"
          maxLength={24}
          classNames={{ input: classes.figureInput }}
          value={typed[end] ?? ''}
          error={faults[end] && t(`table.amount.faults.${faults[end]}`)}
          onChange={(event) => setTyped({ ...typed, [end]: event.target.value })}
        />
      ))}
      {hint && (
        <Text size="xs" c="dimmed">
          {hint}
        </Text>
      )}
    </FilterForm>
  );
}
