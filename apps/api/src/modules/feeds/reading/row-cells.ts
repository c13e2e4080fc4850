import type { AmountField, TextField } from '@tajir/contracts';
import { maskCardNumbersIn, toLatinDigits } from '@tajir/domain';
import { readCurrency } from '../../../platform/tabular/reader/currency-cell';
import { Notes } from '../../../platform/tabular/reader/notes';
import {
  readAmount,
  readQuantity,
  type AmountNotation,
} from '../../../platform/tabular/reader/number-cell';
import type { TableRow } from '../../../platform/tabular/reader/open-table';
import { echo, Fault, type Problem } from '../../../platform/tabular/reader/problems';
import { remembering } from '../../../platform/tabular/reader/remembering';
import {
  isBlank,
  meaningKey,
  readCode,
  readText,
} from '../../../platform/tabular/reader/text-cell';
import type { Layout } from './layout';
import { isShortNumber } from './stripped-zeros';

const MAX_TEXT_LENGTH = 200;

/** How database tools export an empty value. */
const DATABASE_NULL = 'NULL';
/** The accounting format shows zero as a dash. */
const NO_AMOUNT = /^\s*(?:[-–—]|NULL)\s*$/;

/** Neither a row's key nor its money rests on these, so the row is still good without them. */
const DISPENSABLE: readonly TextField[] = ['authorizationCode', 'cardNumber'];

const UNKNOWN_CHOICE = {
  type: 'unknownType',
  source: 'unknownSource',
  status: 'unknownStatus',
} as const;

type Parse<Value> = (cell: string, words: Map<string, string>) => Value | Fault;

/** Without card numbers. Null for a text at fault, since a `Fault` cannot be remembered. */
function soundText(cell: string): string | null {
  const text = readText(cell, MAX_TEXT_LENGTH);
  if (text instanceof Fault) return null;
  const masked = maskCardNumbersIn(text);
  return masked === toLatinDigits(text) ? text : masked;
}

/** The cells of one row after another, by field. A cell at fault is reported and gives null. */
export class RowCells {
  problems: Problem[] = [];
  readonly layout: Layout;
  readonly notes = new Notes();
  #row: TableRow = { number: 0, cells: [] };
  readonly #meaningKey = remembering(meaningKey);
  readonly #soundText = remembering(soundText);
  readonly #currency = remembering(readCurrency);

  constructor(layout: Layout) {
    this.layout = layout;
  }

  moveTo(row: TableRow): void {
    this.#row = row;
    this.problems = [];
  }

  raw(field: TextField): string {
    const source = this.layout.texts[field];
    if (!source) return '';
    if (source.constant !== undefined) return source.constant;
    const { cells } = this.#row;
    if (source.columns.length > 1)
      return source.columns.map((column) => cells[column]?.trim()).join(' ');
    const cell = cells[source.columns[0] ?? 0] ?? '';
    return cell === DATABASE_NULL ? '' : cell;
  }

  refuse(field: TextField, fault: Fault): null {
    const column = this.layout.texts[field]?.columns[0];
    if (fault.code !== 'lostDigits' || !DISPENSABLE.includes(field)) {
      return this.#report(column, fault, this.raw(field));
    }
    const header = this.layout.headers[column ?? -1] ?? null;
    this.notes.add('lostCodes', header, this.#row.number, this.raw(field));
    return null;
  }

  refuseAmount(field: AmountField, fault: Fault): null {
    const { add = [], subtract = [] } = this.layout.amounts[field] ?? {};
    const columns = [...add, ...subtract];
    const column = columns.find((each) => !isBlank(this.#row.cells[each] ?? '')) ?? columns[0];
    return this.#report(column, fault, this.#row.cells[column ?? -1] ?? '');
  }

  /** Null where the cell is empty. */
  read<Value>(field: TextField, parse: Parse<Value>): Value | null {
    const source = this.layout.texts[field];
    const cell = this.raw(field);
    if (!source || isBlank(cell)) return null;
    const value = parse(cell, source.words);
    return value instanceof Fault ? this.refuse(field, value) : value;
  }

  has(field: TextField): boolean {
    return !isBlank(this.raw(field));
  }

  require(field: TextField): void {
    if (!this.has(field)) this.refuse(field, new Fault('required'));
  }

  code(field: TextField, maxLength: number): string | null {
    const code = this.read(
      field,
      (cell, words) => this.#meaning(cell, words) ?? readCode(cell, maxLength),
    );
    const width = this.layout.widths[field];
    if (!code || !width || !isShortNumber(code, width)) return code;

    const header = this.layout.headers[this.layout.texts[field]?.columns[0] ?? -1];
    if (header === undefined) return code;
    this.notes.add('restoredZeros', header, this.#row.number, code);
    return code.padStart(width, '0');
  }

  text(field: TextField): string | null {
    return this.read(field, (cell) => this.#soundText(cell) ?? readText(cell, MAX_TEXT_LENGTH));
  }

  choice<Choice extends string>(
    field: keyof typeof UNKNOWN_CHOICE,
    choices: readonly Choice[],
  ): Choice | null {
    const isConstant = this.layout.texts[field]?.constant !== undefined;
    return this.read(field, (cell, words) => {
      const meaning = isConstant ? cell : this.#meaning(cell, words);
      return choices.find((choice) => choice === meaning) ?? new Fault(UNKNOWN_CHOICE[field]);
    });
  }

  currency(field: TextField): string | null {
    return this.read(field, (cell, words) => {
      return this.#currency(this.#meaning(cell, words) ?? cell) ?? new Fault('unknownCurrency');
    });
  }

  /** The sum of a field's columns, or null where all of them are empty. */
  amount(field: AmountField, currency: string, notation: AmountNotation): bigint | null {
    const source = this.layout.amounts[field];
    if (!source) return null;
    const added = this.#sum(source.add, currency, notation);
    const subtracted = this.#sum(source.subtract, currency, notation);
    return subtracted === null ? added : (added ?? 0n) - subtracted;
  }

  /** In thousandths. */
  quantity(field: AmountField, { decimalMark }: AmountNotation): bigint | null {
    const cell = this.#row.cells[this.layout.amounts[field]?.add[0] ?? -1] ?? '';
    if (isBlank(cell)) return null;
    const quantity = readQuantity(cell, decimalMark);
    return quantity instanceof Fault ? this.refuseAmount(field, quantity) : quantity;
  }

  #sum(columns: number[], currency: string, notation: AmountNotation): bigint | null {
    let sum: bigint | null = null;
    for (const column of columns) {
      const cell = this.#row.cells[column] ?? '';
      if (isBlank(cell) || NO_AMOUNT.test(cell)) continue;
      const isOtherCurrency = (this.layout.currencies[column] ?? currency) !== currency;
      const amount = isOtherCurrency
        ? new Fault('otherCurrency', { currency })
        : readAmount(cell, currency, notation);
      if (amount instanceof Fault) this.#report(column, amount, cell);
      else sum = (sum ?? 0n) + amount;
    }
    return sum;
  }

  #meaning(cell: string, words: Map<string, string>): string | undefined {
    return words.size === 0 ? undefined : words.get(this.#meaningKey(cell));
  }

  #report(column: number | undefined, { code, details }: Fault, cell: string): null {
    this.problems.push({
      row: this.#row.number,
      column: this.layout.headers[column ?? -1] ?? null,
      code,
      details: { ...details, value: echo(cell) },
    });
    return null;
  }
}
