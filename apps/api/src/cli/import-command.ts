import { Code, LIMITS, type FeedImport } from '@tajir/contracts';
import { isTimeZone } from '@tajir/domain';
import { Command, InvalidArgumentError, Option } from 'commander';
import { createReadStream } from 'node:fs';
import path from 'node:path';
import * as v from 'valibot';
import {
  builtInProfile,
  importFeed,
  maxFeedBytes,
  namedProfile,
  reverseImport,
  type ProfileChoice,
} from '../modules/feeds';
import { findInstitution } from '../modules/identity';
import { OperatorError } from '../platform/operator-error';
import { Refusal } from '../platform/refusal';
import type { Services } from '../platform/services';
import { translatorFor } from '../platform/translate';
import { checkFeed, DEFAULT_TIME_ZONE, refusal, type CheckOptions } from './check-feed';
import { checkFile } from './check-file';
import { configFor, print, withServices } from './command-context';
import { loadProfile, profileOption, unknownProfile } from './profile-option';
import { answersIn, readingOptions, tellAssumptions } from './reading-options';
import { parseReason } from './reason-option';

interface Options extends CheckOptions {
  fi?: string;
  profile?: string;
  check?: true;
  reverse?: string;
  replace?: string;
  reason?: string;
}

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

/** The import that --reverse or --replace names, and the reason. */
function undoingOf({ reverse, replace, reason }: Options) {
  const id = reverse ?? replace;
  if (id !== undefined && reason !== undefined) return { id, reason };
  if (id !== undefined) throw new OperatorError('Say why with --reason.');
  if (reason !== undefined) throw new OperatorError('--reason is for --reverse and --replace.');
  return undefined;
}

type Work<Result> = (services: Services, institution: { id: string }) => Promise<Result>;

function inInstitution<Result>(options: Options, work: Work<Result>): Promise<Result> {
  const { fi, profile = '' } = options;
  if (!fi) throw new OperatorError('Name the institution with --fi, or use --check.');

  return withServices(configFor('command'), async (services) => {
    const institution = await findInstitution(services.db, fi);
    if (!institution) throw new OperatorError(`There is no institution ${fi}.`);
    return work(services, institution).catch((error: unknown) => {
      if (!(error instanceof Refusal)) throw error;
      if (error.code === 'IMPORT_PROFILE_UNKNOWN') throw unknownProfile(profile);
      const id = options.reverse ?? options.replace;
      throw new OperatorError(
        error.code === 'NOT_FOUND'
          ? `${fi} has no import ${id}.`
          : translatorFor('en')(`errors.${error.code}`),
      );
    });
  });
}

async function store(options: Options, work: Work<FeedImport>): Promise<void> {
  if (options.timeZone) {
    throw new OperatorError(
      "--time-zone is for --check and --print. An import uses the institution's.",
    );
  }
  const result = await inInstitution(options, work);
  if (!['COMMITTED', 'REVERSED'].includes(result.status)) throw refusal(result);
  if (result.status === 'COMMITTED' && result.reading) tellAssumptions(result.reading);
  print(JSON.stringify(result, null, 2));
}

/** A check opens the database only to fetch a saved profile. */
async function profileCalled(name: string, options: Options): Promise<ProfileChoice> {
  const builtIn = builtInProfile(name);
  if (builtIn) return builtIn.choice;
  if (!options.fi) throw unknownProfile(name);
  const saved = await inInstitution(options, ({ db }, { id }) => namedProfile(db, id, name));
  return saved.choice;
}

async function runImport(file: string | undefined, options: Options): Promise<void> {
  const undoing = undoingOf(options);
  if (undoing && options.reverse !== undefined) {
    if (file) throw new OperatorError('--reverse takes no file. To correct one, use --replace.');
    return store(options, (services, institution) =>
      reverseImport(services, { institution, ...undoing }),
    );
  }

  if (!file) throw new OperatorError('Name the file to import.');
  await checkFile(file, LIMITS.feedBytes);
  const profile = options.profile === undefined ? undefined : await loadProfile(options.profile);
  if (options.check || options.print) {
    const choice = typeof profile === 'string' ? await profileCalled(profile, options) : profile;
    return checkFeed(file, choice, options);
  }

  return store(options, async (services, institution) => {
    await checkFile(file, maxFeedBytes(services));
    return importFeed(services, {
      institution,
      fileName: path.basename(file),
      open: () => createReadStream(file),
      profile,
      answers: answersIn(options),
      merchantCode: options.merchant,
      replaces: undoing,
    });
  });
}

export function importCommand(): Command {
  const reverse = new Option('--reverse <id>', 'take back the rows of a committed import');
  const replace = new Option(
    '--replace <id>',
    'reverse that import and store the file, in one step',
  );
  const command = new Command('import')
    .description('import a feed, whole or not at all, or undo an import')
    .argument('[file]', 'a CSV file or an Excel workbook; its header tells which feed it is')
    .option('--fi <code>', "the institution's code", parseCode)
    .addOption(profileOption())
    .option('--merchant <id>', 'the merchant, for a file that does not name it', parseCode)
    .option('--check', 'store nothing, and print the totals; needs no database')
    .option('--print', 'store nothing, and print the rows as understood, as native CSV')
    .option(
      '--time-zone <zone>',
      `the institution's zone, for --check and --print (default: ${DEFAULT_TIME_ZONE})`,
      parseTimeZone,
    )
    .addOption(reverse.conflicts(['replace', 'check', 'print']))
    .addOption(replace.conflicts(['check', 'print']))
    .option('--reason <text>', 'why an import is reversed or replaced', parseReason)
    .action(runImport);
  for (const option of readingOptions()) command.addOption(option);
  return command;
}
