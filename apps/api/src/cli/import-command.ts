import {
  Code,
  LIMITS,
  MEGABYTE,
  PROFILE_NAMES,
  type FeedImport,
  type ImportProblem,
  type ProfileName,
} from '@tajir/contracts';
import { isTimeZone } from '@tajir/domain';
import { Command, InvalidArgumentError, Option } from 'commander';
import { once } from 'node:events';
import { createReadStream } from 'node:fs';
import { access, constants, stat } from 'node:fs/promises';
import path from 'node:path';
import * as v from 'valibot';
import {
  BUILT_IN_PROFILES,
  importFeed,
  maxFeedBytes,
  printAsNativeCsv,
  readFeed,
} from '../modules/feeds';
import { findInstitution } from '../modules/identity';
import { OperatorError } from '../platform/operator-error';
import { describeProblem } from '../platform/tabular/reader/describe-problem';
import { configFor, print, withServices } from './command-context';

interface Options {
  fi?: string;
  profile: ProfileName;
  merchant?: string;
  check?: true;
  print?: true;
  timeZone?: string;
}

const DEFAULT_TIME_ZONE = 'Asia/Baghdad';

function parseCode(text: string): string {
  const code = v.safeParse(Code, text);
  if (!code.success) throw new InvalidArgumentError('It is empty or too long.');
  return code.output;
}

function parseTimeZone(name: string): string {
  if (!isTimeZone(name))
    throw new InvalidArgumentError(`Name a zone such as ${DEFAULT_TIME_ZONE}.`);
  return name;
}

async function checkFile(file: string, maxBytes: number): Promise<void> {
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

function refusal(problems: ImportProblem[], count: number): OperatorError {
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

async function checkFeed(file: string, options: Options): Promise<void> {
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
    return print(JSON.stringify({ kind: settings.profile.kind, totals }, null, 2));
  }

  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    // Whoever was reading, such as `head`, has seen enough.
    if (error.code === 'EPIPE') process.exit();
    throw error;
  });
  await printAsNativeCsv(source, settings, writeOut);
}

function storeFeed(file: string, fiCode: string, options: Options): Promise<FeedImport> {
  return withServices(configFor('command'), async (services) => {
    await checkFile(file, maxFeedBytes(services));
    const institution = await findInstitution(services.db, fiCode);
    if (!institution) throw new OperatorError(`There is no institution ${fiCode}.`);

    return importFeed(services, {
      institution,
      fileName: path.basename(file),
      open: () => createReadStream(file),
      profile: options.profile,
      merchantCode: options.merchant,
    });
  });
}

async function runImport(file: string, options: Options): Promise<void> {
  await checkFile(file, LIMITS.feedBytes);
  if (options.check || options.print) return checkFeed(file, options);

  if (!options.fi) throw new OperatorError('Name the institution with --fi, or use --check.');
  if (options.timeZone) {
    throw new OperatorError(
      "--time-zone is for --check and --print. An import uses the institution's.",
    );
  }
  const result = await storeFeed(file, options.fi, options);
  if (result.status !== 'COMMITTED') throw refusal(result.problems, result.problemCount);
  print(JSON.stringify(result, null, 2));
}

export function importCommand(): Command {
  const profile = new Option('--profile <name>', "the file's layout");
  return new Command('import')
    .description('import a settlement file, whole or not at all')
    .argument('<file>', 'a CSV file')
    .option('--fi <code>', "the institution's code", parseCode)
    .addOption(profile.choices(PROFILE_NAMES).default('native'))
    .option('--merchant <id>', 'the merchant, for a file that does not name it', parseCode)
    .option('--check', 'store nothing, and print the totals; needs no database')
    .option('--print', 'store nothing, and print the transactions as understood, as native CSV')
    .option(
      '--time-zone <zone>',
      `the institution's zone, for --check and --print (default: ${DEFAULT_TIME_ZONE})`,
      parseTimeZone,
    )
    .action(runImport);
}
