import type { FeedImport, ReadingAnswers } from '@tajir/contracts';
import { once } from 'node:events';
import { createReadStream } from 'node:fs';
import { otherLayoutOf, printAsNativeCsv, readFeed, type ProfileChoice } from '../modules/feeds';
import { OperatorError } from '../platform/operator-error';
import { describeProblem } from '../platform/tabular/reader/describe-problem';
import { questionsOf } from '../platform/tabular/reader/questions';
import { print } from './command-context';
import { answersIn, howToAnswer, tellAssumptions } from './reading-options';

export interface CheckOptions extends ReadingAnswers {
  merchant?: string;
  print?: true;
  timeZone?: string;
}

export const DEFAULT_TIME_ZONE = 'Asia/Baghdad';

export function refusal({
  problems,
  problemCount: count,
  questions,
}: Pick<FeedImport, 'problems' | 'problemCount' | 'questions'>): OperatorError {
  const lines = problems.map(({ row, column, cause }) => {
    const place = [row && `Row ${row}`, column && `column "${column}"`].filter(Boolean).join(', ');
    return place ? `${place}: ${cause}` : cause;
  });
  if (count > problems.length) lines.push(`…and ${count - problems.length} more problems.`);
  return new OperatorError([...lines, ...questions.map(howToAnswer)].join('\n'));
}

async function writeOut(text: string): Promise<void> {
  if (!process.stdout.write(text)) await once(process.stdout, 'drain');
}

/** Reads a file without a database, and prints its totals or its rows. */
export async function checkFeed(
  file: string,
  profile: ProfileChoice | undefined,
  options: CheckOptions,
): Promise<void> {
  const source = () => createReadStream(file);
  const settings = {
    profile: profile ?? 'native',
    answers: answersIn(options),
    timeZone: options.timeZone ?? DEFAULT_TIME_ZONE,
    merchantCode: options.merchant,
  };

  // Also before printing, so that half of a bad file never goes down a pipe.
  let reading = await readFeed(source, settings);
  const recognised = profile ? undefined : otherLayoutOf(reading);
  if (recognised) {
    settings.profile = recognised.choice;
    reading = await readFeed(source, settings);
  }
  if (!reading.ok) {
    const problems = reading.problems.first();
    throw refusal({
      problems: problems.map((problem) => describeProblem(problem, 'en')),
      problemCount: reading.problems.count,
      questions: questionsOf(problems),
    });
  }

  tellAssumptions(reading.report);
  // A profile leaves columns out on purpose. Without one, such a column may be a misspelt fee.
  const { ignoredColumns } = reading.contents;
  if (settings.profile === 'native' && ignoredColumns.length > 0) {
    process.stderr.write(`Columns not read: ${ignoredColumns.join(', ')}\n`);
  }
  if (!options.print) {
    const { totals } = reading.contents;
    return print(JSON.stringify({ kind: reading.kind, totals }, null, 2));
  }

  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    // Whoever was reading, such as `head`, has seen enough.
    if (error.code === 'EPIPE') process.exit();
    throw error;
  });
  await printAsNativeCsv(source, { ...settings, kind: reading.kind }, writeOut);
}
