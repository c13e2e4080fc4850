import { endOfMonth, startOfMonth, type DayRange, type PeriodStep } from '@tajir/domain';
import { useFormat } from '@tajir/i18n';
import { useTranslation } from 'react-i18next';

export function usePeriodWords() {
  const { t } = useTranslation();
  const { formatDay, formatDayOfYear, formatMonthOfYear } = useFormat();

  /** A day, a whole month, or else both ends. */
  function nameOf({ from, to }: DayRange): string {
    if (from === to) return formatDay(from);
    if (from === startOfMonth(from) && to === endOfMonth(from)) return formatMonthOfYear(from);
    return t('table.dates.between', { from: formatDay(from), to: formatDay(to) });
  }

  const tickOf = ({ from }: DayRange, step: PeriodStep) =>
    step === 'day' ? formatDayOfYear(from) : formatMonthOfYear(from);

  return { nameOf, tickOf };
}
