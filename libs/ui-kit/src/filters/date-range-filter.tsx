import { SegmentedControl, UnstyledButton } from '@mantine/core';
import { IconCalendar } from '@tabler/icons-react';
import { DATE_BASES, type DateBasis } from '@tajir/contracts';
import type { Day } from '@tajir/domain';
import { useFormat } from '@tajir/i18n';
import { useTranslation } from 'react-i18next';
import { DayRangeEditor } from './day-range-editor';
import { FilterChip } from './filter-chip';
import classes from './filters.module.css';
import { daysOf, namedPeriods, type Period } from './period';

interface DateRangeFilterProps {
  period: Period;
  onChange: (period: Period) => void;
  /** The institution's today, which need not be the browser's. */
  today: Day;
  /** The institution's weekend: 0 for Sunday to 6 for Saturday. */
  weekend: readonly number[];
  /** Names the date, for rows that have only one to go by. */
  label?: string;
  /** For rows that have two dates: the one that counts. */
  basis?: DateBasis;
  onBasisChange?: (basis: DateBasis) => void;
}

export function DateRangeFilter(props: DateRangeFilterProps) {
  const { period, onChange, today, weekend, label, basis, onBasisChange } = props;
  const { t } = useTranslation();
  const { formatDay } = useFormat();

  function summarize() {
    if (typeof period === 'string') return t(`table.dates.periods.${period}`);
    const from = period.from && formatDay(period.from);
    const to = period.to && formatDay(period.to);
    if (from && to) return from === to ? from : t('table.dates.between', { from, to });
    return from ? t('table.dates.since', { from }) : t('table.dates.until', { to });
  }

  return (
    <FilterChip
      label={label ?? t(`table.dates.bases.${basis ?? 'transaction'}`)}
      summary={summarize()}
      icon={<IconCalendar size={15} aria-hidden />}
    >
      {(close) => {
        const choose = (chosen: Period) => {
          onChange(chosen);
          close();
        };

        return (
          <div className={classes.datePanel}>
            <div className={classes.presets}>
              {namedPeriods().map((name) => (
                <UnstyledButton
                  key={name}
                  className={classes.preset}
                  aria-pressed={name === period}
                  data-autofocus={name === period || undefined}
                  onClick={() => choose(name)}
                >
                  {t(`table.dates.periods.${name}`)}
                </UnstyledButton>
              ))}
            </div>

            <DayRangeEditor
              range={daysOf(period, today)}
              today={today}
              weekend={weekend}
              onApply={(range) => choose(range.from || range.to ? range : 'allTime')}
            >
              {basis && (
                <SegmentedControl
                  size="xs"
                  aria-label={t('table.dates.basis')}
                  data={DATE_BASES.map((value) => ({
                    value,
                    label: t(`table.dates.bases.${value}`),
                  }))}
                  value={basis}
                  onChange={(value) => onBasisChange?.(value as DateBasis)}
                />
              )}
            </DayRangeEditor>
          </div>
        );
      }}
    </FilterChip>
  );
}
