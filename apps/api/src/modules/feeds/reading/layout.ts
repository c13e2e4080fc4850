import type {
  AmountField,
  AmountSource,
  ImportProfile,
  ProfileColumn,
  TextField,
  TextSource,
} from '@tajir/contracts';
import { splitUnit } from '../../../platform/tabular/reader/currency-cell';
import type { Table } from '../../../platform/tabular/reader/open-table';
import {
  echo,
  rowProblem,
  UnreadableFile,
  type Problem,
} from '../../../platform/tabular/reader/problems';
import { meaningKey, wordKey } from '../../../platform/tabular/reader/text-cell';
import { strippedWidths } from './stripped-zeros';
import { timeColumnFor } from './time-column';

export interface BoundText {
  columns: number[];
  constant: string | undefined;
  /** By `meaningKey`. */
  words: Map<string, string>;
}

export interface BoundAmount {
  add: number[];
  subtract: number[];
}

/** Where one file has each field of a profile. A field that the file lacks is absent. */
export interface Layout {
  headers: string[];
  /** By column: the currency that its header names, as `Amount (IQD)` does. */
  currencies: (string | undefined)[];
  texts: Partial<Record<TextField, BoundText>>;
  amounts: Partial<Record<AmountField, BoundAmount>>;
  /** Shown in the preview, since a misspelt header would otherwise go unnoticed. */
  ignoredColumns: string[];
  /** How many digits a field's numbers had, where a spreadsheet may have stripped their zeros. */
  widths: Partial<Record<TextField, number>>;
}

const columnsOf = (source: TextSource | AmountSource): ProfileColumn[] =>
  'add' in source ? [...source.add, ...source.subtract] : 'columns' in source ? source.columns : [];

/** A profile's columns: those of some fields, or else all. */
export function columnsOfProfile({ texts, amounts }: ImportProfile, fields?: readonly string[]) {
  return Object.entries({ ...texts, ...amounts })
    .filter(([field]) => fields?.includes(field) ?? true)
    .flatMap(([, source]) => columnsOf(source));
}

export function headersOf(profile: ImportProfile): string[] {
  return columnsOfProfile(profile).flatMap(({ headers }) => headers);
}

/** Finds a profile's columns in a table. Throws `UnreadableFile` if one is missing or doubled. */
export function bindLayout(table: Table, profile: ImportProfile): Layout {
  const units = table.headers.map(splitUnit);
  const exactKeys = table.headers.map(wordKey);
  const bareKeys = units.map(({ name }) => wordKey(name));
  const used = new Set<number>();
  const problems = new Map<string, Problem>();

  function locate({ headers, isOptional }: ProfileColumn): number[] {
    const keys = headers.some((each) => exactKeys.includes(wordKey(each))) ? exactKeys : bareKeys;
    const present = headers.map(wordKey).find((key) => keys.includes(key));
    const found = keys.flatMap((key, index) => (key === present ? [index] : []));
    const name = echo(table.headers[found[0] ?? -1] ?? headers[0] ?? '');

    if (found.length > 1 || (found.length === 0 && !isOptional)) {
      const code = found.length > 1 ? 'repeatedColumn' : 'missingColumn';
      problems.set(name, { ...rowProblem(table.headerRow, code, { name }), column: name });
    }
    found.forEach((index) => used.add(index));
    return found;
  }

  const texts: Layout['texts'] = {};
  for (const [field, source] of Object.entries(profile.texts)) {
    const columns = columnsOf(source).flatMap(locate);
    const constant = 'constant' in source ? source.constant : undefined;
    const words = Object.entries('words' in source ? source.words : {});
    if (columns.length === 0 && constant === undefined) continue;
    texts[field as TextField] = {
      columns,
      constant,
      words: new Map(words.map(([word, meaning]) => [meaningKey(word), meaning])),
    };
  }

  const [dateColumn] = texts.transactionDate?.columns ?? [];
  if (profile.name === 'native' && dateColumn !== undefined) {
    for (const column of timeColumnFor(table, dateColumn)) {
      texts.transactionDate?.columns.push(column);
      used.add(column);
    }
  }

  const amounts: Layout['amounts'] = {};
  for (const [field, source] of Object.entries(profile.amounts)) {
    const [add, subtract] = [source.add.flatMap(locate), source.subtract.flatMap(locate)];
    if (add.length + subtract.length > 0) amounts[field as AmountField] = { add, subtract };
  }

  if (problems.size > 0) throw new UnreadableFile(...problems.values());

  const headers = table.headers.map(echo);
  const ignoredColumns = headers.filter((header, index) => header !== '' && !used.has(index));
  const currencies = units.map(({ currency }) => currency);
  return {
    headers,
    currencies,
    texts,
    amounts,
    ignoredColumns,
    widths: strippedWidths(texts, table.sample),
  };
}
