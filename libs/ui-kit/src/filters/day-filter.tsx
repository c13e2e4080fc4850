import { ActionIcon, Group } from '@mantine/core';
import { DatePicker } from '@mantine/dates';
import { IconCalendar, IconChevronLeft, IconChevronRight } from '@tabler/icons-react';
import { addDays, type Day } from '@tajir/domain';
import { formatDay, useLanguage } from '@tajir/i18n';
import { useTranslation } from 'react-i18next';
import { FilterChip } from './filter-chip';
import classes from './filters.module.css';
import { useCalendarProps } from './use-calendar-props';

interface DayFilterProps {
  label: string;
  day: Day;
  onChange: (day: Day) => void;
  /** In the institution's zone, and the last day on offer. */
  today: Day;
  weekend: readonly number[];
}

/** One day: chosen from a calendar, or reached a step at a time. */
export function DayFilter({ label, day, onChange, today, weekend }: DayFilterProps) {
  const { t } = useTranslation();
  const { language } = useLanguage();
  const calendar = useCalendarProps(today, weekend);
  const step = { variant: 'default', radius: 'xl', className: classes.step } as const;

  return (
    <Group gap={6}>
      <FilterChip
        label={label}
        summary={formatDay(day, language)}
        icon={<IconCalendar size={15} aria-hidden />}
      >
        {(close) => (
          <DatePicker
            {...calendar}
            p="xs"
            maxDate={today}
            defaultDate={day}
            value={day}
            onChange={(chosen) => {
              if (chosen) onChange(chosen);
              close();
            }}
          />
        )}
      </FilterChip>
      <ActionIcon
        {...step}
        aria-label={t('table.dates.previousDay')}
        onClick={() => onChange(addDays(day, -1))}
      >
        <IconChevronLeft size={15} aria-hidden />
      </ActionIcon>
      <ActionIcon
        {...step}
        aria-label={t('table.dates.nextDay')}
        disabled={day >= today}
        onClick={() => onChange(addDays(day, 1))}
      >
        <IconChevronRight size={15} aria-hidden />
      </ActionIcon>
    </Group>
  );
}
