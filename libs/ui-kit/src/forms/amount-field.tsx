import { formatAmount } from '@tajir/domain';
import { FigureField, type FigureFieldProps } from './figure-field';

interface AmountFieldProps extends FigureFieldProps {
  /** Without it, give the `unit`, as for a percentage. */
  currency?: string;
}

/** Its value is the text as typed, for `TypedAmount` or `readTypedDecimal` to read. */
export function AmountField({ currency, onChange, ...props }: AmountFieldProps) {
  function change(typed: string) {
    // Left as they are, the Arabic marks would reorder the Latin digits around them.
    onChange(typed.replaceAll('٫', '.').replace(/[٬،]/g, ','));
  }

  return (
    <FigureField
      inputMode="decimal"
      unit={currency}
      placeholder={currency && formatAmount('0', currency)}
      onChange={change}
      {...props}
    />
  );
}
