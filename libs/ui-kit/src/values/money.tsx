import { useFormat } from '@tajir/i18n';
import classes from './values.module.css';

interface MoneyProps {
  /** A decimal in major units, as the server sends it. */
  amount: string;
  currency: string;
}

export function Money({ amount, currency }: MoneyProps) {
  const { formatFigure } = useFormat();
  return (
    <bdi dir="ltr" className={classes.figures}>
      {formatFigure(amount, currency)} <span className={classes.currency}>{currency}</span>
    </bdi>
  );
}
