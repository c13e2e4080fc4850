import { ActionIcon, Popover } from '@mantine/core';
import { DatePicker } from '@mantine/dates';
import { useDisclosure } from '@mantine/hooks';
import { IconCalendar } from '@tabler/icons-react';
import { isDay, type Day } from '@tajir/domain';
import type { FocusEvent } from 'react';
import { useTranslation } from 'react-i18next';
import { useCalendarProps } from '../filters/use-calendar-props';
import { DayField, type DayFieldProps } from './day-field';

/** Tells a dialog around the field that Escape here is for the calendar alone. */
function keepEscape({ target }: FocusEvent) {
  target.setAttribute('data-mantine-stop-propagation', 'true');
}

interface UpcomingDayFieldProps extends Omit<DayFieldProps, 'children'> {
  /** In the institution's zone. */
  today: Day;
  weekend: readonly number[];
  /** The first day on offer, if that is not today. */
  earliest?: Day;
}

/** A day that is yet to come: typed, or chosen from a calendar. */
export function UpcomingDayField(props: UpcomingDayFieldProps) {
  const { today, weekend, earliest = today, ...field } = props;
  const { t } = useTranslation();
  const [isOpen, { toggle, close }] = useDisclosure();
  const calendar = useCalendarProps(today, weekend);
  const chosen = field.value && isDay(field.value) ? field.value : null;

  function choose(day: Day | null) {
    if (day) field.onChange(day);
    close();
  }

  return (
    <DayField {...field}>
      <Popover opened={isOpen} onDismiss={close} position="bottom-end" trapFocus returnFocus>
        <Popover.Target>
          <ActionIcon
            variant="default"
            size="input-sm"
            aria-label={t('forms.date.calendar')}
            onClick={toggle}
          >
            <IconCalendar size={16} aria-hidden />
          </ActionIcon>
        </Popover.Target>
        <Popover.Dropdown p="xs" onFocus={keepEscape}>
          <DatePicker
            {...calendar}
            minDate={earliest}
            defaultDate={chosen ?? earliest}
            value={chosen}
            onChange={choose}
          />
        </Popover.Dropdown>
      </Popover>
    </DayField>
  );
}
