import { MAX_CODE_LENGTH } from '@tajir/contracts';
import { isCurrency, restorePhone, toDecimal } from '@tajir/domain';
import { unguardFormula } from '../../../platform/tabular/formula-guard';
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

const CURRENCY_WORDS = {
  IQD: /\bIQD\b|\bdinars?\b(?<!(?:jordanian|kuwaiti) dinars?)|دينار(?! (?:[أا]ردني|كويتي))|د\.ع/iu,
  USD: /\bUSD\b|\bdollars?\b|\$|دولار/iu,
  EUR: /\bEUR\b|\beuros?\b|€|يورو/iu,
};

/** The currency in a cell, or in a header such as `Price (USD)`. */
export function currencyNamedIn(text: string): string | undefined {
  const words = cleanValue(text).replaceAll('_', ' ');
  const code = /^[a-z]{3}$|(?<=\()[a-z]{3}(?=\))/i.exec(words)?.[0].toUpperCase();
  if (code && isCurrency(code)) return code;
  return Object.entries(CURRENCY_WORDS).find(([, pattern]) => pattern.test(words))?.[0];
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

function readIdentifier(cell: string, maxLength: number): string | Fault {
  const code = readCode(cell, maxLength);
  return code instanceof Fault && code.code === 'lostDigits' ? new Fault('cutNumber') : code;
}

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

  code: (cell) => readIdentifier(cell, MAX_TEXT_LENGTH),

  email: (cell) =>
    cleanValue(cell)
      .toLowerCase()
      .replace(/^mailto:/, ''),

  phone(cell, { phonePrefix }) {
    const typed = readIdentifier(cell, MAX_CODE_LENGTH);
    if (typed instanceof Fault) return typed;
    return restorePhone(typed, phonePrefix) ?? new Fault('notAPhone');
  },

  amount(cell, { currency, decimalMark }) {
    const minor = readAmount(cell, currency, { decimalMark, isInMinorUnits: false });
    return minor instanceof Fault ? minor : toDecimal(minor, currency);
  },

  count: (cell, { decimalMark }) =>
    /^(-?\d+)(?:\.0+)?$/.exec(readDecimal(cell, decimalMark) ?? '')?.[1] ?? new Fault('notACount'),

  day(cell, { dateOrder }) {
    const date = readDate(cell, dateOrder);
    return date instanceof Fault ? date : date.day;
  },

  currency: (cell) => currencyNamedIn(cell) ?? new Fault('unknownCurrency'),
} satisfies Record<string, CellReader>;

/** Reads a field's cells, which are not blank, into the form that the API would take. */
export function cellReader({ type, choices }: Field): CellReader {
  if (type === 'choice') return choiceReader(choices);
  if (type === 'choices') return choiceReader(choices, /[,،;|+\n]/);
  return READERS[type];
}
