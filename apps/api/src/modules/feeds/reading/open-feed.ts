import type { ImportProfile, ReadingAnswers } from '@tajir/contracts';
import type { ByteSource } from '../../../platform/tabular/reader/encoding';
import { openTable, type Table } from '../../../platform/tabular/reader/open-table';
import { wordKey } from '../../../platform/tabular/reader/text-cell';
import { FEEDS } from '../kinds/feeds';
import { NATIVE_PROFILES, type ProfileChoice } from '../profiles/built-in-profiles';
import { columnsOfProfile, headersOf } from './layout';

/** Says nothing of a file's kind, so it is no telltale. */
const PLAIN_HEADERS = ['Date', 'التاريخ'].map(wordKey);

function fitOf(profile: ImportProfile, headerKeys: string[]) {
  const isPresent = (header: string) => headerKeys.includes(wordKey(header));
  const isTelling = (header: string) =>
    isPresent(header) && !PLAIN_HEADERS.includes(wordKey(header));

  const { telltales, required } = FEEDS[profile.kind];
  const known = new Set(headersOf(profile).filter(isPresent).map(wordKey)).size;
  const missing = columnsOfProfile(profile).filter(
    ({ headers, isOptional }) => !isOptional && !headers.some(isPresent),
  ).length;
  // Any file names outlets and terminals, so a list of them must be about little else.
  const isPlausible = required.length > 0 || known > headerKeys.length / 2;
  const hasTelltale = columnsOfProfile(profile, telltales).some(({ headers }) =>
    headers.some(isTelling),
  );
  return { profile, known, missing, isCandidate: isPlausible && hasTelltale };
}

/**
 * A file is of the kind that knows most of its headers, even if some are missing: those are then
 * named as problems of that kind. Where nothing tells otherwise, it is a settlement file.
 */
function recognise(table: Table): ImportProfile {
  const headerKeys = table.headers.map(wordKey).filter((key) => key !== '');
  const settlement = fitOf(NATIVE_PROFILES.transactions, headerKeys);
  const others = Object.values(NATIVE_PROFILES)
    .map((profile) => fitOf(profile, headerKeys))
    .filter(({ isCandidate }) => isCandidate);
  const [best = settlement] = [settlement, ...others].sort(
    (a, b) => b.known - a.known || a.missing - b.missing,
  );
  return best.profile;
}

/** Finds a file's table, and the profile to read it through. */
export async function openFeed(
  source: ByteSource,
  choice: ProfileChoice,
  answers?: ReadingAnswers,
) {
  if (choice !== 'native') {
    return { table: await openTable(source, headersOf(choice), answers), profile: choice };
  }
  const table = await openTable(source, Object.values(NATIVE_PROFILES).flatMap(headersOf), answers);
  return { table, profile: recognise(table) };
}
