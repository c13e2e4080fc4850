import { MEGABYTE, type ImportProblem, type ProfileName } from '@tajir/contracts';
import { once } from 'node:events';
import { createReadStream } from 'node:fs';
import { access, constants, stat } from 'node:fs/promises';
import { BUILT_IN_PROFILES, printAsNativeCsv, readFeed } from '../modules/feeds';
import { OperatorError } from '../platform/operator-error';
import { describeProblem } from '../platform/tabular/reader/describe-problem';
import { print } from './command-context';

export interface CheckOptions {
  profile: ProfileName;
  merchant?: string;
  print?: true;
  timeZone?: string;
}

export const DEFAULT_TIME_ZONE = 'Asia/Baghdad';

export async function checkFile(file: string, maxBytes: number): Promise<void> {
  const stats = await access(file, constants.R_OK)
    .then(() => stat(file))
    .catch((error: NodeJS.ErrnoException) => {
      const reason = error.code === 'ENOENT' ? 'there is no such file' : error.message;
      throw new OperatorError(`Cannot read ${file}: ${reason}.`);
    });
  if (!stats.isFile()) {
    throw new OperatorError(
      `${file} is a folder or a pipe. Save the feed as a file, and name that.`,
    );
  }
  if (stats.size > maxBytes) {
    throw new OperatorError(`${file} is larger than the limit of ${maxBytes / MEGABYTE} MB.`);
  }
}

export function refusal(problems: ImportProblem[], count: number): OperatorError {
  const lines = problems.map(({ row, column, cause }) => {
    const place = [row && `Row ${row}`, column && `column "${column}"`].filter(Boolean).join(', ');
    return place ? `${place}: ${cause}` : cause;
  });
  if (count > problems.length) lines.push(`…and ${count - problems.length} more problems.`);
  return new OperatorError(lines.join('\n'));
}

async function writeOut(text: string): Promise<void> {
  if (!process.stdout.write(text)) await once(process.stdout, 'drain');
}

/** Reads a file without a database, and prints its totals or its rows. */
export async function checkFeed(file: string, options: CheckOptions): Promise<void> {
  const source = () => createReadStream(file);
  const settings = {
    profile: BUILT_IN_PROFILES[options.profile],
    timeZone: options.timeZone ?? DEFAULT_TIME_ZONE,
    merchantCode: options.merchant,
  };

  // Also before printing, so that half of a bad file never goes down a pipe.
  const reading = await readFeed(source, settings);
  if (!reading.ok) {
    const problems = reading.problems.first().map((problem) => describeProblem(problem, 'en'));
    throw refusal(problems, reading.problems.count);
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
