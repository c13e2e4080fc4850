import '@mantine/dates/styles.layer.css';
import 'dayjs/locale/ar-iq';
import { DatePicker, type DayOfWeek } from '@mantine/dates';
import type { Day, DayRange, Language } from '@tajir/domain';
import { useLanguage } from '@tajir/i18n';
import { useTranslation } from 'react-i18next';
import classes from './filters.module.css';

const MONDAY = 1;
const FRIDAY = 5;
const SATURDAY = 6;

const DAYJS_LOCALES: Record<Language, string> = { en: 'en', ar: 'ar-iq' };

interface RangeCalendarProps {
  range: Partial<DayRange>;
  onChange: (range: Partial<DayRange>) => void;
  /** The first of the two months in view. */
  month: Day;
  onMonthChange: (month: Day) => void;
  today: Day;
  weekend: readonly number[];
}

export function RangeCalendar(props: RangeCalendarProps) {
  const { range, onChange, month, onMonthChange, today, weekend } = props;
  const { t } = useTranslation();
  const { language } = useLanguage();
  const earlier = t('table.dates.earlier');
  const later = t('table.dates.later');

  return (
    <DatePicker
      type="range"
      size="sm"
      numberOfColumns={2}
      maxLevel="year"
      allowSingleDateInRange
      locale={DAYJS_LOCALES[language]}
      classNames={{ day: classes.day }}
      weekendDays={weekend as DayOfWeek[]}
      firstDayOfWeek={weekend.includes(FRIDAY) ? SATURDAY : MONDAY}
      // Mantine's own mark goes by the browser's zone.
      getDayProps={(day) => ({ 'aria-current': day === today ? 'date' : undefined })}
      ariaLabels={{
        previousMonth: earlier,
        previousYear: earlier,
        nextMonth: later,
        nextYear: later,
      }}
      date={month}
      onDateChange={onMonthChange}
      value={range.from ? [range.from, range.to ?? null] : [null, null]}
      onChange={([from, to]) => onChange({ from: from ?? undefined, to: to ?? undefined })}
    />
  );
}
