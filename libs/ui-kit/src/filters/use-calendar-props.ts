import '@mantine/dates/styles.layer.css';
import 'dayjs/locale/ar-iq';
import type { DatePickerProps, DayOfWeek } from '@mantine/dates';
import type { Day, Language } from '@tajir/domain';
import { useLanguage } from '@tajir/i18n';
import { useTranslation } from 'react-i18next';
import classes from './filters.module.css';

const MONDAY = 1;
const FRIDAY = 5;
const SATURDAY = 6;

const DAYJS_LOCALES: Record<Language, string> = { en: 'en', ar: 'ar-iq' };

/** What every calendar shares: the user's language, and the institution's day and week. */
export function useCalendarProps(today: Day, weekend: readonly number[]) {
  const { t } = useTranslation();
  const { language } = useLanguage();
  const earlier = t('table.dates.earlier');
  const later = t('table.dates.later');

  return {
    size: 'sm',
    maxLevel: 'year',
    locale: DAYJS_LOCALES[language],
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
