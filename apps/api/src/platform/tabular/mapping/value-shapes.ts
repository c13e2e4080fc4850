import { DATE_ORDERS, DECIMAL_MARKS } from '@tajir/contracts';
import { isCurrency } from '@tajir/domain';
import { readDateAs } from '../reader/date-cell';
import { readDecimal } from '../reader/number-cell';
import { cleanValue, isBlank, MAX_VALUE_LENGTH } from '../reader/text-cell';

const isDate = (cell: string) => DATE_ORDERS.some((order) => readDateAs(cell, order));
const isNumber = (cell: string) => DECIMAL_MARKS.some((mark) => readDecimal(cell, mark));
const matches = (pattern: RegExp) => (cell: string) => pattern.test(cleanValue(cell));

const SHAPES = {
  text: () => true,
  code: () => true,
  /** A leading zero marks an identifier. */
  amount: (cell) => isNumber(cell) && !/^0\d/.test(cleanValue(cell)),
  count: matches(/^-?\d{1,3}(?:[,. ]?\d{3})*$/),
  date: isDate,
  time: matches(/^\d{1,2}:\d{2}(?::\d{2}(?:\.\d+)?)?(?: ?(?:[AP]M|ص|م))?$/i),
  currency: (cell) => isCurrency(cleanValue(cell).toUpperCase()),
  email: matches(/^[^\s@]+@[^\s@]+$/),
  phone: matches(/^(?:\+|00|0?7)[\d ()-]{9,18}$/),
  card: matches(/^\d{4,8}[ -]?[*x•#][*x•# -]+\d{4}$/i),
} satisfies Record<string, (cell: string) => boolean>;

export type ValueType = keyof typeof SHAPES;

/** The share of a column's values that look like this type; undefined if it has none. */
export function shareOfType(cells: readonly string[], type: ValueType): number | undefined {
  const values = cells.filter((cell) => !isBlank(cell));
  if (values.length === 0) return undefined;
  const fitting = values.filter((cell) => cell.length <= MAX_VALUE_LENGTH && SHAPES[type](cell));
  return fitting.length / values.length;
}
