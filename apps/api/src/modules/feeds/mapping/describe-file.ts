import {
  FEED_KINDS,
  withLikelyWords,
  type FeedKind,
  type MappingProposal,
  type SavedProfile,
  type TablePlace,
} from '@tajir/contracts';
import {
  fileColumns,
  headerSignature,
  shownHeader,
} from '../../../platform/tabular/mapping/file-columns';
import { openUnknownTable } from '../../../platform/tabular/reader/open-table';
import { echo, type Problem } from '../../../platform/tabular/reader/problems';
import { distinctWords, likelyMeanings, MAX_WORDS, wordsOfColumns } from './file-words';
import type { KeptFile } from './kept-file';
import { onLikeliestSheet } from './likeliest-sheet';
import { likeliestKind, proposeProfile } from './propose-profile';
import { respellProfile } from './respell-profile';

const UNKNOWN_WORD_CODES = ['unknownType', 'unknownStatus', 'unknownSource', 'unknownCurrency'];

/** Words too far down a long file to be seen here, which the last whole reading stumbled on. */
function unknownWordsIn(problems: Problem[], header: string): string[] {
  const column = echo(header);
  const words = problems
    .filter((problem) => problem.column === column && UNKNOWN_WORD_CODES.includes(problem.code))
    .map(({ details }) => String(details.value));
  return [...new Set(words)].slice(0, MAX_WORDS);
}

/** A file's columns, and a proposal of how to read them. */
export async function describeFile(
  { source, problems, profileName }: KeptFile,
  place: TablePlace,
  saved: SavedProfile[],
): Promise<MappingProposal> {
  const table = await onLikeliestSheet(place, (answers) => openUnknownTable(source, answers));
  const rows = table.sample.map(({ cells }) => cells);
  const words = await wordsOfColumns(table);
  const headers = table.headers.map(shownHeader);

  const columns = fileColumns(table.headers, rows).map((column) => {
    const seen = words[headers.indexOf(column.header)] ?? [];
    const unknown = seen.length > 0 ? unknownWordsIn(problems, column.header) : [];
    return { ...column, words: distinctWords([...seen, ...unknown]) };
  });
  const meanings = likelyMeanings(columns);

  // A profile that was only named for this file is a start for a new one, and is not overwritten.
  const own = saved.find((each) => headerSignature(each.headers) === headerSignature(headers));
  const named = saved.find(({ profile }) => profile.name === profileName);
  const known = own?.profile ?? (named && { ...named.profile, name: '' });
  const proposalFor = (kind: FeedKind) =>
    known?.kind === kind ? respellProfile(known, columns) : proposeProfile(kind, { headers, rows });
  const profiles = FEED_KINDS.map((kind) =>
    withLikelyWords(proposalFor(kind), { columns, meanings }),
  );

  const { sheet, sheets } = table.facts;
  const kind = known?.kind ?? likeliestKind(profiles);
  const savedId = own?.id ?? null;
  return { headerRow: table.headerRow, sheet, sheets, columns, kind, profiles, savedId, meanings };
}
