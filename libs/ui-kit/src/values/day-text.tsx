import type { Day } from '@tajir/domain';
import { useFormat } from '@tajir/i18n';
import classes from './values.module.css';

export function DayText({ value }: { value: Day }) {
  const { formatDay } = useFormat();
  return (
    <time dateTime={value} className={classes.figures}>
      {formatDay(value)}
    </time>
  );
}
