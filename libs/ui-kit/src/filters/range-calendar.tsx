import { DatePicker } from '@mantine/dates';
import type { Day, DayRange } from '@tajir/domain';
import { useCalendarProps } from './use-calendar-props';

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
  const calendar = useCalendarProps(today, weekend);

  return (
    <DatePicker
      {...calendar}
      type="range"
      numberOfColumns={2}
      allowSingleDateInRange
      date={month}
      onDateChange={onMonthChange}
      value={range.from ? [range.from, range.to ?? null] : [null, null]}
      onChange={([from, to]) => onChange({ from: from ?? undefined, to: to ?? undefined })}
    />
  );
}
