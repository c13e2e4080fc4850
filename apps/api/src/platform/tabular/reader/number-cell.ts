import type { DecimalMark } from '@tajir/contracts';
import { decimalsOf, isDecimal, parseAmount } from '@tajir/domain';
import { readUnit } from './currency-cell';
import { Fault } from './problems';
import { cleanValue, MAX_VALUE_LENGTH, spreadsheetFault, TYPED_NUMBER } from './text-cell';

/** What stands before the figure, the figure, and what stands after it. */
const AROUND_FIGURE = /^(\D*?)((?<![عل])[.,٫]?\d(?:.*\d)?)(\D*)$/;
const CREDIT_MARK = /(?<=\d) ?CR$/i;
const SIGNS = /^(?:\+?|(-|\(\)))$/;
const SCIENTIFIC = /^(\d)(?:[.,](\d+))?E([+-]?\d{1,2})$/i;

const FIGURES: Record<DecimalMark, RegExp> = {
  '.': /^(?<whole>\d*|[1-9]\d{0,2}([, ])\d{3}(?:\2\d{3})*)(?:[.٫](?<fraction>\d+))?$/,
  ',': /^(?<whole>\d*|[1-9]\d{0,2}([. ])\d{3}(?:\2\d{3})*)(?:[,٫](?<fraction>\d+))?$/,
};

interface WrittenNumber {
  sign: '' | '-';
  figure: string;
  currency: string | undefined;
}

/** A workbook's number, with the Arabic decimal separator: the one mark that means nothing else. */
const typedFigure = (cell: string) => String(Number(cleanValue(cell))).replace('.', '٫');

/** Takes apart `-1,250.5`, `(1 250,5)`, `1250.5-`, `1250.5 DR`, `IQD 1,250` and their like. */
function takeApart(cell: string): WrittenNumber | undefined {
  if (cell.length > MAX_VALUE_LENGTH) return undefined;
  const value = cell.startsWith(TYPED_NUMBER) ? typedFigure(cell) : cleanValue(cell);
  const match = AROUND_FIGURE.exec(
    value.replace(/[−–]|(?<=\d) ?DR$/gi, '-').replace(CREDIT_MARK, ''),
  );
  if (!match) return undefined;

  const [, before = '', figure = '', after = ''] = match;
  const signs = SIGNS.exec((before + after).replace(/[^-+()]/g, ''));
  const unit = (before + after).replace(/[-+() ]/g, '');
  const currency = unit === '' ? undefined : readUnit(unit);
  if (!signs || (unit !== '' && !currency)) return undefined;

  return {
    sign: signs[1] ? '-' : '',
    // These marks group thousands wherever they are used, as a space does.
    figure: figure.replace(/[٬'’]/g, ' ').replaceAll('،', ','),
    currency,
  };
}

function toPlainDecimal({ sign, figure }: WrittenNumber, mark: DecimalMark): string | undefined {
  const groups = FIGURES[mark].exec(figure)?.groups;
  if (!groups) return undefined;
  const whole = groups.whole?.replace(/\D/g, '') || '0';
  return sign + whole + (groups.fraction ? `.${groups.fraction}` : '');
}

/** The cell as a plain decimal if the file used this mark, or undefined if it then means nothing. */
export function readDecimal(cell: string, mark: DecimalMark): string | undefined {
  const written = takeApart(cell);
  return written && toPlainDecimal(written, mark);
}

/** Scientific notation is taken only where it spells out every minor unit, so nothing was cut. */
function expandScientific({ sign, figure }: WrittenNumber, currency: string): string | Fault {
  const match = SCIENTIFIC.exec(figure);
  if (!match) return new Fault('notANumber');

  const [, first = '', fraction = '', exponent = ''] = match;
  const decimals = fraction.length - Number(exponent);
  if (decimals < decimalsOf(currency)) return new Fault('lostDigits');
  const digits = (first + fraction).padStart(decimals + 1, '0');
  const point = digits.length - decimals;
  return `${sign}${digits.slice(0, point)}.${digits.slice(point)}0`;
}

function spellOut(cell: string, mark: DecimalMark, currency: string): string | Fault {
  if (mark === '.' && isDecimal(cell)) return cell;

  const written = takeApart(cell);
  if (!written) return spreadsheetFault(cell) ?? new Fault('notANumber');
  if (written.currency && written.currency !== currency) {
    return new Fault('otherCurrency', { currency });
  }

  const decimal = toPlainDecimal(written, mark);
  if (decimal !== undefined) return decimal;
  if (toPlainDecimal(written, mark === '.' ? ',' : '.') !== undefined) {
    return new Fault(mark === '.' ? 'notDecimalPoint' : 'notDecimalComma');
  }
  return expandScientific(written, currency);
}

export interface AmountNotation {
  decimalMark: DecimalMark;
  /** The file counts in fils or cents. */
  isInMinorUnits: boolean;
}

/** An amount in minor units. It is never rounded. */
export function readAmount(
  cell: string,
  currency: string,
  { decimalMark, isInMinorUnits }: AmountNotation,
): bigint | Fault {
  const decimal = spellOut(cell, decimalMark, currency);
  if (decimal instanceof Fault) return decimal;

  // ISO 4217 gives the yen no decimals, so a count of minor units reads as an amount of yen.
  const amount = parseAmount(decimal, isInMinorUnits ? 'JPY' : currency);
  if (amount.ok) return amount.minor;
  if (amount.fault !== 'tooManyDecimals') return new Fault(amount.fault);
  if (isInMinorUnits) return new Fault('notMinorUnits');
  return new Fault('tooManyDecimals', { currency, decimals: decimalsOf(currency) });
}

/** A quantity such as litres, in thousandths. Like an amount, it is never rounded. */
export function readQuantity(cell: string, mark: DecimalMark): bigint | Fault {
  const written = takeApart(cell);
  const decimal = written && !written.currency && toPlainDecimal(written, mark);
  const match = /^(-?\d{1,9})(?:\.(\d{1,3})0*)?$/.exec(decimal || '');
  if (!match) return spreadsheetFault(cell) ?? new Fault('notAQuantity');
  const [, whole = '', fraction = ''] = match;
  return BigInt(whole + fraction.padEnd(3, '0'));
}
