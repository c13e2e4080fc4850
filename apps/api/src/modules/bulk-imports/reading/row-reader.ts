import { DECIMAL_MARKS, type BulkSettings, type Institution } from '@tajir/contracts';
import { shareOfType } from '../../../platform/tabular/mapping/value-shapes';
import type { Doubt } from '../../../platform/tabular/reader/convention';
import { readCurrency } from '../../../platform/tabular/reader/currency-cell';
import type { Notation } from '../../../platform/tabular/reader/notation';
import { readDecimal } from '../../../platform/tabular/reader/number-cell';
import type { Table, TableRow } from '../../../platform/tabular/reader/open-table';
import {
  echo,
  Fault,
  fileProblem,
  UnreadableFile,
} from '../../../platform/tabular/reader/problems';
import { isBlank, wordKey } from '../../../platform/tabular/reader/text-cell';
import type { BulkKind, Field, FieldKey } from '../kinds/bulk-kind';
import { BulkRow, type Values } from './bulk-row';
import { cellReader, currencyInHeader } from './read-cell';

/** How a default is written, whatever the file does. */
const TYPED: Notation = { dateOrder: 'dayFirst', decimalMark: '.' };

export const isFigure = ({ type }: Field) => type === 'amount' || type === 'count';

/** The two meanings of a figure such as `25.000`, if this mark makes decimals of its last three. */
function meaningsAsDecimals(
  cell: string,
  { decimalMark }: Notation,
): Doubt['meanings'] | undefined {
  const [withPoint, withComma] = DECIMAL_MARKS.map((mark) => readDecimal(cell, mark));
  if (withPoint === undefined || withComma === undefined || withPoint === withComma) return;
  return readDecimal(cell, decimalMark)?.includes('.') ? [withPoint, withComma] : undefined;
}

function bindColumns({ fields }: BulkKind, { headers }: Table, { columns }: BulkSettings) {
  const keys = headers.map(wordKey);
  const bound = fields.flatMap((field) => {
    const header = columns[field.key];
    if (!header) return [];

    const index = keys.indexOf(wordKey(header));
    const name = echo(header);
    if (index < 0) throw new UnreadableFile(fileProblem('missingColumn', { name }));
    if (index !== keys.lastIndexOf(wordKey(header))) {
      throw new UnreadableFile(fileProblem('repeatedColumn', { name }));
    }
    // Taking a row of data for the header would lose that row.
    if ((['amount', 'phone', 'email'] as const).some((type) => shareOfType([header], type))) {
      throw new UnreadableFile(fileProblem('headerIsData', { name }));
    }
    const currency = field.type === 'amount' ? currencyInHeader(header) : undefined;
    return [{ field, header, index, currency, read: cellReader(field) }];
  });
  // Amounts are read in the row's currency.
  return bound.toSorted((a, b) => Number(isFigure(a.field)) - Number(isFigure(b.field)));
}

function readDefaults({ fields }: BulkKind, { defaults }: BulkSettings, institution: Institution) {
  const { phonePrefix, defaultCurrency } = institution;
  const currency = readCurrency(defaults.currency ?? '') ?? defaultCurrency;
  const values: Values<FieldKey> = { currency, eligibleCurrencies: defaultCurrency };

  for (const field of fields.filter(({ mayHaveDefault }) => mayHaveDefault)) {
    const typed = defaults[field.key] ?? '';
    if (isBlank(typed)) continue;
    const value = cellReader(field)(typed, { ...TYPED, currency, phonePrefix });
    const isDoubtful = isFigure(field) && meaningsAsDecimals(typed, TYPED);
    if (value instanceof Fault || isDoubtful) {
      throw new UnreadableFile(fileProblem('badDefault', { field: field.key, value: echo(typed) }));
    }
    values[field.key] = value;
  }
  return values;
}

/** Turns a table's rows into a kind's fields, by the columns and defaults that were chosen. */
export function rowReader(
  kind: BulkKind,
  table: Table,
  settings: BulkSettings,
  institution: Institution,
) {
  const columns = bindColumns(kind, table, settings);
  const defaults = readDefaults(kind, settings, institution);
  const { phonePrefix } = institution;

  function read({ number, cells }: TableRow, notation: Notation) {
    const row = new BulkRow<FieldKey>(number, defaults);
    let doubt: Doubt | undefined;

    for (const { field, index, read, currency: ofHeader } of columns) {
      const cell = cells[index] ?? '';
      if (isBlank(cell)) continue;
      const currency = row.values.currency ?? defaults.currency ?? institution.defaultCurrency;
      const value = read(cell, { ...notation, currency, phonePrefix });
      if (value instanceof Fault) row.report(field.key, value);
      else if (ofHeader && ofHeader !== currency) {
        row.refuse(field.key, 'columnInOtherCurrency', { named: ofHeader, currency });
      } else row.values[field.key] = value;

      const meanings = isFigure(field) && meaningsAsDecimals(cell, notation);
      if (meanings) doubt ??= { row: number, column: index, cell, meanings };
    }
    return { row, cells, doubt };
  }

  return { columns, read };
}
