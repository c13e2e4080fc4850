import { groupThousands } from './money';

/** A quantity is held as a whole number of thousandths: litres as millilitres. */
const DECIMALS = 3;

/** The wire form of a quantity, such as `42.500`. */
export function toQuantity(thousandths: bigint): string {
  const sign = thousandths < 0n ? '-' : '';
  const digits = (sign ? -thousandths : thousandths).toString().padStart(DECIMALS + 1, '0');
  return `${sign}${digits.slice(0, -DECIMALS)}.${digits.slice(-DECIMALS)}`;
}

/** A wire quantity for people to read: `1,042.500`. */
export function formatQuantity(decimal: string): string {
  const [whole = '', fraction = ''] = decimal.split('.');
  return `${groupThousands(whole)}.${fraction.padEnd(DECIMALS, '0')}`;
}
