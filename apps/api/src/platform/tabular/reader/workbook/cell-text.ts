import { SSF, type CellObject } from 'xlsx';
import { guardFormula } from '../../formula-guard';
import { serialToWallTime } from '../serial-date';
import { TYPED_NUMBER, UNSAVED_FORMULA } from '../text-cell';

/** A spreadsheet keeps this many digits. What a float has beyond them is noise. */
const SIGNIFICANT_DIGITS = 15;
/** Subtracting large amounts leaves noise sooner. No amount or quantity has this many decimals. */
const MAX_DECIMALS = 6;
const DAYS_FROM_1900_TO_1904 = 1462;

const ERRORS: Record<number, string> = {
  0x00: '#NULL!',
  0x07: '#DIV/0!',
  0x0f: '#VALUE!',
  0x17: '#REF!',
  0x1d: '#NAME?',
  0x24: '#NUM!',
};

/** Quoted and escaped text, colours and locales: the parts of a format that say nothing of its kind. */
const DECORATION = /"[^"]*"|[\\_*].|\[(?![hms]+\])[^\]]*\]/gi;

/** Text that the reader would take for a guard against formulas, unlike the `'+964…` of a phone. */
const LOOKS_GUARDED = /^(?:=|'+[=+\-@](?![\d ]{7,}$))/;

const formats = SSF as { is_date(format: string): boolean };

function dateText(serial: number, format: string, is1904: boolean): string | undefined {
  const isTimeOfDay = serial < 1 && /[hs]/i.test(format);
  const wallTime = serialToWallTime(serial + (is1904 ? DAYS_FROM_1900_TO_1904 : 0), 1);
  if (isTimeOfDay) return wallTime?.slice(11);
  return Number.isInteger(serial) && !/[hs]/i.test(format) ? wallTime?.slice(0, 10) : wallTime;
}

const plainDecimal = (value: number) =>
  String(Number(Number(value.toFixed(MAX_DECIMALS)).toPrecision(SIGNIFICANT_DIGITS)));

function numberText(value: number, format: string): string {
  if (Math.abs(value) >= 10 ** SIGNIFICANT_DIGITS) return value.toExponential(5).toUpperCase();
  if (format.includes('%')) return `${plainDecimal(value * 100)}%`;

  const decimal = plainDecimal(value);
  if (/E[+-]/i.test(format)) return TYPED_NUMBER + Number(decimal).toExponential().toUpperCase();
  if (decimal.includes('.')) return TYPED_NUMBER + decimal;
  const isZeroPadded = value >= 0 && /^0[0 -]*$/.test(format);
  return isZeroPadded ? decimal.padStart(format.replace(/[ -]/g, '').length, '0') : decimal;
}

/** A cell's value, not what its format shows of it, written so that it can be read in one way only. */
export function cellText(
  { t: type, v: value, z, f: formula }: CellObject,
  is1904: boolean,
): string {
  if (type === 'e') return ERRORS[Number(value)] ?? '#N/A';
  if (type === 'z' || value === undefined) return formula ? UNSAVED_FORMULA : '';
  if (typeof value === 'boolean') return value ? 'TRUE' : 'FALSE';
  if (typeof value !== 'number') {
    const text = String(value);
    return LOOKS_GUARDED.test(text) ? guardFormula(text) : text;
  }
  if (!Number.isFinite(value)) return '#NUM!';

  const format = typeof z === 'string' ? z.replace(DECORATION, '') : '';
  const date = formats.is_date(format) ? dateText(value, format, is1904) : undefined;
  return date ?? numberText(value, format);
}
