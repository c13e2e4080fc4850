import { PROFILE_NAMES, type ReadingAnswers } from '@tajir/contracts';
import type { Db } from '../../../platform/database/database';
import { Refusal } from '../../../platform/refusal';
import { headerSignature } from '../../../platform/tabular/mapping/file-columns';
import type { ByteSource } from '../../../platform/tabular/reader/encoding';
import { openTable } from '../../../platform/tabular/reader/open-table';
import { UnreadableFile } from '../../../platform/tabular/reader/problems';
import { onLikeliestSheet } from '../mapping/likeliest-sheet';
import type { FeedReading } from '../reading/read-feed';
import { BUILT_IN_PROFILES, type ProfileChoice } from './built-in-profiles';
import { findSavedProfile, listSavedProfiles } from './saved-profiles';

export interface NamedProfile {
  name: string;
  choice: ProfileChoice;
}

export const STANDARD_PROFILE: NamedProfile = { name: 'native', choice: 'native' };

export function builtInProfile(wanted: string): NamedProfile | undefined {
  const name = PROFILE_NAMES.find((each) => each === wanted.toLowerCase());
  return name && { name, choice: BUILT_IN_PROFILES[name] };
}

/** A built-in profile or one of the institution's own, by its name in any letter case. */
export async function namedProfile(
  db: Db,
  institutionId: string,
  name: string,
): Promise<NamedProfile> {
  const builtIn = builtInProfile(name);
  if (builtIn) return builtIn;
  const saved = await findSavedProfile(db, institutionId, { name });
  if (!saved) throw new Refusal('IMPORT_PROFILE_UNKNOWN', { values: { name } });
  return { name: saved.profile.name, choice: saved.profile };
}

/**
 * The saved profile that was made from a file with exactly these columns. It is not enough that a
 * profile finds its own: its constants would misread another bank's file that also has a Date and
 * an Amount, and a column that is new may be a new fee.
 */
export async function savedProfileFor(
  db: Db,
  institutionId: string,
  source: ByteSource,
  answers: ReadingAnswers,
): Promise<NamedProfile | undefined> {
  const saved = await listSavedProfiles(db, institutionId);
  if (saved.length === 0) return undefined;

  const known = saved.flatMap(({ headers }) => headers);
  try {
    const table = await onLikeliestSheet(answers, (each) => openTable(source, known, each));
    const signature = headerSignature(table.headers);
    const { profile } = saved.find(({ headers }) => headerSignature(headers) === signature) ?? {};
    return profile && { name: profile.name, choice: profile };
  } catch (error) {
    if (error instanceof UnreadableFile) return undefined;
    throw error;
  }
}

/** The built-in profile that a failed reading names as the file's real layout. */
export function otherLayoutOf(reading: FeedReading): NamedProfile | undefined {
  const problem =
    !reading.ok && reading.problems.first().find(({ code }) => code === 'otherLayout');
  return problem ? builtInProfile(String(problem.details.profile)) : undefined;
}
