import { formatAmount } from '@tajir/domain';
import classes from './values.module.css';

interface MoneyProps {
  /** A decimal in major units, as the server sends it. */
  amount: string;
  currency: string;
}

export function Money({ amount, currency }: MoneyProps) {
  return (
    <bdi dir="ltr" className={classes.figures}>
      {formatAmount(amount, currency)} <span className={classes.currency}>{currency}</span>
    </bdi>
  );
}
