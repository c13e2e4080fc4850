import { formatAmount, withNumbersInOrder } from '@tajir/domain';
import type { ReactNode } from 'react';
import classes from './payer.module.css';

interface MoneyProps {
  amount: string;
  currency: string;
}

export const isZero = (amount: string): boolean => !/[1-9]/.test(amount);

export function Money({ amount, currency }: MoneyProps) {
  return (
    <bdi dir="ltr" className={classes.money}>
      {formatAmount(amount, currency)} <span>{currency}</span>
    </bdi>
  );
}

/** Split between two right-to-left lines, it would read out of order. */
const ISOLATED_NUMBER = /\u2066.*?\u2069/g;

/** What a merchant typed, in whichever script. */
export function OwnWords({ text }: { text: string }) {
  const unbroken = withNumbersInOrder(text).replace(ISOLATED_NUMBER, (number) =>
    number.replaceAll(' ', '\u00a0'),
  );
  return <bdi className={classes.ownWords}>{unbroken}</bdi>;
}

/** A row of a `<dl>`. Without a value there is no row. */
export function Fact({ label, children }: { label: ReactNode; children: ReactNode }) {
  if (!children) return null;
  return (
    <div>
      <dt>{label}</dt>
      <dd>{children}</dd>
    </div>
  );
}
