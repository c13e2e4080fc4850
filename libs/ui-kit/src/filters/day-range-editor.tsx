import { Button, Group, Stack, TextInput } from '@mantine/core';
import { startOfMonth, type Day, type DayRange } from '@tajir/domain';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import classes from './filters.module.css';
import { readDayRange, type DayRangeFaults } from './period';
import { RangeCalendar } from './range-calendar';

interface DayRangeEditorProps {
  range: Partial<DayRange>;
  today: Day;
  weekend: readonly number[];
  onApply: (range: Partial<DayRange>) => void;
  /** Set beside the button that applies the range. */
  children: ReactNode;
}

/** Two days, typed or picked: the fields and the calendar show the same draft. */
export function DayRangeEditor({ range, today, weekend, onApply, children }: DayRangeEditorProps) {
  const { t } = useTranslation();
  const [typed, setTyped] = useState(range);
  const [faults, setFaults] = useState<DayRangeFaults>({});
  const [month, setMonth] = useState(startOfMonth(range.to ?? range.from ?? today, -1));
  const draft = readDayRange(typed);

  function type(end: keyof DayRange, text: string) {
    setTyped({ ...typed, [end]: text });
    const day = readDayRange({ [end]: text }).range[end];
    if (day) setMonth(startOfMonth(day, end === 'from' ? 0 : -1));
  }

  return (
    <form
      noValidate
      onSubmit={(event) => {
        event.preventDefault();
        setFaults(draft.faults);
        if (draft.isValid) onApply(draft.range);
      }}
    >
      <Stack gap="sm" p="md" w="min-content">
        <Group grow align="start" gap="md" wrap="nowrap">
          {(['from', 'to'] as const).map((end) => (
            <TextInput
              key={end}
              label={t(`table.dates.${end}`)}
              placeholder="YYYY-MM-DD"
              autoComplete="off"
              classNames={{ input: classes.figureInput }}
              value={typed[end] ?? ''}
              error={faults[end] && t(`validation.${faults[end]}`)}
              onChange={(event) => type(end, event.target.value)}
            />
          ))}
        </Group>

        <RangeCalendar
          range={draft.isValid ? draft.range : {}}
          onChange={(picked) => {
            setTyped(picked);
            setFaults({});
          }}
          month={month}
          onMonthChange={setMonth}
          today={today}
          weekend={weekend}
        />

        <Group justify="space-between">
          {children}
          <Button type="submit" size="xs" px="lg" ms="auto">
            {t('table.filters.apply')}
          </Button>
        </Group>
      </Stack>
    </form>
  );
}
