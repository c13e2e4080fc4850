import { ImportProfile, LIMITS, PROFILE_NAMES } from '@tajir/contracts';
import { Option } from 'commander';
import { readFile } from 'node:fs/promises';
import * as v from 'valibot';
import { OperatorError } from '../platform/operator-error';
import { checkFile } from './check-file';

/** The back office saves a profile together with the headers that it was made from. */
const Download = v.object({ profile: v.looseObject({}) });

export const profileOption = () =>
  new Option(
    '--profile <name>',
    `the file's layout: ${PROFILE_NAMES.join(', ')}, a saved profile's name or a JSON file (default: by its header)`,
  );

export function unknownProfile(name: string): OperatorError {
  return new OperatorError(
    `There is no profile ${name}. Name one of ${PROFILE_NAMES.join(', ')}, a .json file, or a saved profile together with its institution's --fi.`,
  );
}

function parseJson(text: string, file: string): unknown {
  try {
    return JSON.parse(text.trim());
  } catch (error) {
    throw new OperatorError(`${file} is not JSON: ${(error as Error).message}`);
  }
}

/** The profile in a JSON file, or else the name as it was given. */
export async function loadProfile(nameOrFile: string): Promise<ImportProfile | string> {
  if (!/\.json$/i.test(nameOrFile)) return nameOrFile;

  await checkFile(nameOrFile, LIMITS.jsonBodyBytes);
  const json = parseJson(await readFile(nameOrFile, 'utf8'), nameOrFile);
  const profile = v.safeParse(ImportProfile, v.is(Download, json) ? json.profile : json);
  if (profile.success) return profile.output;

  const faults = profile.issues.map(
    (issue) => `  ${v.getDotPath(issue) ?? 'profile'}: ${issue.message}`,
  );
  throw new OperatorError([`${nameOrFile} is not an import profile.`, ...faults].join('\n'));
}
