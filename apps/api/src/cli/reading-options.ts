import {
  ALL_SHEETS,
  DATE_ORDERS,
  MAX_HEADER_ROW,
  ReadingAnswers,
  type ReadingQuestion,
  type ReadingReport,
} from '@tajir/contracts';
import { InvalidArgumentError, Option } from 'commander';
import * as v from 'valibot';
import { translatorFor } from '../platform/translate';

const FLAGS = {
  dateOrder: '--date-order',
  decimalMark: '--decimal-mark',
  sheet: '--sheet',
  headerRow: '--header-row',
} as const;

/** What people are likely to type for an answer. */
const SPELLINGS: Record<string, Record<string, string> | undefined> = {
  dateOrder: {
    dmy: 'dayFirst',
    'day-first': 'dayFirst',
    mdy: 'monthFirst',
    'month-first': 'monthFirst',
  },
  decimalMark: { point: '.', dot: '.', comma: ',' },
};

function answerOption(answer: keyof ReadingAnswers, value: string, description: string): Option {
  return new Option(`${FLAGS[answer]} <${value}>`, description).argParser((text) => {
    const spelt = SPELLINGS[answer]?.[text.toLowerCase()] ?? text;
    const parsed = v.safeParse(ReadingAnswers.entries[answer], spelt);
    if (!parsed.success) throw new InvalidArgumentError(`Give ${description}.`);
    return parsed.output;
  });
}

export const readingOptions = () => [
  answerOption('dateOrder', 'order', `${DATE_ORDERS.join(' or ')}, for dates like 01/03/2025`),
  answerOption('decimalMark', 'mark', "'.' or ',', for amounts like 25.000"),
  answerOption('sheet', 'name', `a sheet's name, or '${ALL_SHEETS}' for all that hold such rows`),
  answerOption('headerRow', 'number', `the header's row, from 1 to ${MAX_HEADER_ROW}`),
];

export const answersIn = (options: ReadingAnswers) => v.parse(ReadingAnswers, options);

const quoted = (value: string) =>
  /^\w+$/.test(value) ? value : `'${value.replace(/\p{Cc}/gu, '').replaceAll("'", "'\\''")}'`;

/** Each choice as the flag that makes it. */
export function howToAnswer({ answer, cell, choices }: ReadingQuestion): string {
  const lines = choices.map(({ value, meaning }) => {
    const effect = cell === null ? `rows: ${meaning}` : `“${cell}” is ${meaning}`;
    return `  ${FLAGS[answer]} ${quoted(value)}  (${effect})`;
  });
  return ['Run the command again with one of:', ...lines].join('\n');
}

/** Goes to standard error, so that standard output stays JSON or CSV. */
export function tellAssumptions({ decimalMark, notes }: ReadingReport): void {
  const t = translatorFor('en');
  const lines = notes.map((note) => t(`readingNotes.${note.code}`, { replace: note }));
  const assumption = `Assumed that a comma groups thousands, as in 25,000. If it marks decimals, use ${FLAGS.decimalMark} ','.`;
  for (const line of decimalMark.basis === 'assumed' ? [assumption, ...lines] : lines) {
    process.stderr.write(`${line}\n`);
  }
}
