import { MAX_CODE_LENGTH } from '@tajir/contracts';
import { restorePhone, toDecimal } from '@tajir/domain';
import { unguardFormula } from '../../../platform/tabular/formula-guard';
import { readCurrency, readUnit } from '../../../platform/tabular/reader/currency-cell';
import { readDate } from '../../../platform/tabular/reader/date-cell';
import type { Notation } from '../../../platform/tabular/reader/notation';
import { readAmount, readDecimal } from '../../../platform/tabular/reader/number-cell';
import { Fault } from '../../../platform/tabular/reader/problems';
import {
  cleanText,
  cleanValue,
  readCode,
  readText,
  wordKey,
} from '../../../platform/tabular/reader/text-cell';
import type { Choices, Field } from '../kinds/bulk-kind';
import { choiceWords } from './field-words';

/** Each field's own limit is its form's. This one only bounds the work. */
const MAX_TEXT_LENGTH = 5000;

/** The currency in a header such as `Price (USD)` or `المبلغ بالدولار`. */
export function currencyInHeader(header: string): string | undefined {
  const bracketed = /[([](.+)[)\]]/.exec(header)?.[1] ?? '';
  return [bracketed, ...header.split(/[\s_/-]+/)].map(readUnit).find(Boolean);
}

export interface CellContext extends Notation {
  /** The row's. */
  currency: string;
  phonePrefix: string;
}

type CellReader = (cell: string, context: CellContext) => string | Fault;

function choiceReader(choices: Choices | undefined, separator?: RegExp): CellReader {
  const words = choices && choiceWords(choices);
  return (cell) => {
    const parts = separator ? cell.split(separator).filter(wordKey) : [cell];
    const values = parts.map((part) => words?.get(wordKey(part)));
    return values.includes(undefined) ? new Fault('notAChoice') : values.join(',');
  };
}

/** The reader's own advice is to use the processor's original file, which only a feed has. */
const reworded = (value: string | Fault) =>
  value instanceof Fault && value.code === 'lostDigits' ? new Fault('cutNumber') : value;

const READERS = {
  text: (cell) => readText(cell, MAX_TEXT_LENGTH),

  lines(cell) {
    const text = readText(cell, MAX_TEXT_LENGTH);
    if (text instanceof Fault || !/[\r\n]/.test(cell)) return text;
    return unguardFormula(cell.trim())
      .split(/\r\n?|\n/)
      .map(cleanText)
      .join('\n');
  },

  code: (cell) => reworded(readCode(cell, MAX_TEXT_LENGTH)),

  email: (cell) =>
    cleanValue(cell)
      .toLowerCase()
      .replace(/^mailto:/, ''),

  phone(cell, { phonePrefix }) {
    const typed = reworded(readCode(cell, MAX_CODE_LENGTH));
    if (typed instanceof Fault) return typed;
    return restorePhone(typed, phonePrefix) ?? new Fault('notAPhone');
  },

  amount(cell, { currency, decimalMark }) {
    const minor = readAmount(cell, currency, { decimalMark, isInMinorUnits: false });
    return minor instanceof Fault ? reworded(minor) : toDecimal(minor, currency);
  },

  count: (cell, { decimalMark }) =>
    /^(-?\d+)(?:\.0+)?$/.exec(readDecimal(cell, decimalMark) ?? '')?.[1] ?? new Fault('notACount'),

  day(cell, { dateOrder }) {
    const date = readDate(cell, dateOrder);
    return date instanceof Fault ? date : date.day;
  },

  // A bare "dinar" is certain in a list whose rows are otherwise in Iraq's.
  currency: (cell, { currency: usual }) =>
    (usual === 'IQD' ? readUnit(cell) : readCurrency(cell)) ?? new Fault('unknownCurrency'),
} satisfies Record<string, CellReader>;

/** Reads a field's cells, which are not blank, into the form that the API would take. */
export function cellReader({ type, choices }: Field): CellReader {
  if (type === 'choice') return choiceReader(choices);
  if (type === 'choices') return choiceReader(choices, /[,،;|+\n]/);
  return READERS[type];
}
