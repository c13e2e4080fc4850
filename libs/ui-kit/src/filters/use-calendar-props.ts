import '@mantine/dates/styles.layer.css';
import type { DatePickerProps, DayOfWeek } from '@mantine/dates';
import { dayWords, spellDay, spellMonth, WEEKDAY_INITIALS, type Day } from '@tajir/domain';
import { inReadersDigits, useLanguage } from '@tajir/i18n';
import { useTranslation } from 'react-i18next';
import classes from './filters.module.css';

const MONDAY = 1;
const FRIDAY = 5;
const SATURDAY = 6;

/** What every calendar shares: the user's language, and the institution's day and week. */
export function useCalendarProps(today: Day, weekend: readonly number[]) {
  const { t } = useTranslation();
  const { language } = useLanguage();
  const earlier = t('table.dates.earlier');
  const later = t('table.dates.later');
  const wordsOf = (day: Day) => dayWords(day, language);

  return {
    size: 'sm',
    maxLevel: 'year',
    yearLabelFormat: (day) => inReadersDigits(wordsOf(day).year),
    monthLabelFormat: (day) => inReadersDigits(spellMonth(day, language)),
    getMonthControlProps: (day) => ({ children: wordsOf(day).shortMonth }),
    weekdayFormat: (day) => WEEKDAY_INITIALS[language][new Date(day).getUTCDay()] ?? '',
    renderDay: (day) => inReadersDigits(wordsOf(day).date),
    getDayAriaLabel: (day) => spellDay(day, language),
    classNames: { day: classes.day },
    weekendDays: weekend as DayOfWeek[],
    firstDayOfWeek: weekend.includes(FRIDAY) ? SATURDAY : MONDAY,
    // Mantine's own mark goes by the browser's zone.
    getDayProps: (day) => ({ 'aria-current': day === today ? 'date' : undefined }),
    ariaLabels: {
      previousMonth: earlier,
      previousYear: earlier,
      nextMonth: later,
      nextYear: later,
    },
  } satisfies DatePickerProps;
}
