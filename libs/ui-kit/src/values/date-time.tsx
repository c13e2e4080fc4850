import { useFormat, type InstantFormat } from '@tajir/i18n';
import classes from './values.module.css';

interface DateTimeProps extends InstantFormat {
  /** An RFC 3339 instant. */
  value: string;
}

export function DateTime({ value, ...format }: DateTimeProps) {
  const { formatInstant } = useFormat();
  return (
    <time dateTime={value} className={classes.figures}>
      {formatInstant(value, format)}
    </time>
  );
}
