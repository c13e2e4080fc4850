import type { TextField } from '@tajir/contracts';
import type { TableRow } from '../../../platform/tabular/reader/open-table';
import { cleanValue } from '../../../platform/tabular/reader/text-cell';
import type { Layout } from './layout';

type Widths = Partial<Record<TextField, number>>;

/** In ISO 8583. Processors keep to these, so a shorter number has lost its zeros. */
const FIXED_WIDTHS: Widths = { rrn: 12, authorizationCode: 6 };

/** Also in ISO 8583, but a processor may have shorter ones of its own. */
const USUAL_WIDTHS: Widths = { terminalId: 8, entryMode: 3, countryCode: 3 };

export const isShortNumber = (code: string, width: number) =>
  code.length < width && /^[1-9]\d*$|^0$/.test(code);

/**
 * The width to which each column's numbers are filled up again. A spreadsheet strips every number
 * of a column, so one that still starts with a zero shows that none was stripped.
 */
export function strippedWidths(texts: Layout['texts'], sample: TableRow[]): Widths {
  function valuesOf(field: string): string[] {
    const [column, ...others] = texts[field as TextField]?.columns ?? [];
    if (column === undefined || others.length > 0) return [];
    return sample.map(({ cells }) => cleanValue(cells[column] ?? '').replace(/^'/, ''));
  }
  const withoutZeros = (widths: Widths) =>
    Object.entries(widths).filter(
      ([field]) => !valuesOf(field).some((code) => /^0\d+$/.test(code)),
    );

  const [fixed, usual] = [withoutZeros(FIXED_WIDTHS), withoutZeros(USUAL_WIDTHS)];
  const hasBeenStripped = fixed.some(([field, width]) =>
    valuesOf(field).some((code) => isShortNumber(code, width)),
  );
  return Object.fromEntries(hasBeenStripped ? [...fixed, ...usual] : fixed);
}
