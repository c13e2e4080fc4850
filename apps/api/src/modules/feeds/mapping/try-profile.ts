import {
  fieldsOfKind,
  type FeedKind,
  type ImportProfile,
  type MappingTrial,
  type TrialRow,
} from '@tajir/contracts';
import { maskCardNumbersIn, toDecimal, toQuantity, type Language } from '@tajir/domain';
import { describeProblem } from '../../../platform/tabular/reader/describe-problem';
import type { ByteSource } from '../../../platform/tabular/reader/encoding';
import { UnreadableFile, type Problem } from '../../../platform/tabular/reader/problems';
import { questionsOf } from '../../../platform/tabular/reader/questions';
import { feesOf, type FeedRow } from '../reading/feed-row';
import { withNotation } from '../../../platform/tabular/reader/notation';
import { withoutFooters } from '../reading/footers';
import { bindLayout } from '../reading/layout';
import { notationClues } from '../reading/notation-clues';
import { openFeed } from '../reading/open-feed';
import { RowReader, type FeedSettings } from '../reading/row-reader';

const TRIED_ROWS = 1000;
const FIRST_ROWS = 8;
/** Below those: the first of each other type, whose sign may differ, and of each other fault. */
const FURTHER_ROWS = 6;
/** Stands in for a merchant that has not been given yet, so that the rest can be seen. */
const NO_MERCHANT = '—';

type Outcome = { number: number; row: FeedRow | Problem[] };

function valuesOf(row: FeedRow, kind: FeedKind): Record<string, string> {
  const all: Record<string, unknown> = {
    ...row,
    netAmount: row.amount - feesOf(row),
    entryReference: row.reference,
  };

  function write(field: string, value: unknown): string | undefined {
    if (value instanceof Date) return value.toISOString();
    // Any column may have been mapped, that of card numbers included.
    if (typeof value === 'string') return maskCardNumbersIn(value);
    if (typeof value !== 'bigint') return undefined;
    if (field === 'litres') return toQuantity(value);
    const currency = field === 'originalAmount' ? row.originalCurrency : row.currency;
    return currency === null ? undefined : toDecimal(value, currency);
  }

  return Object.fromEntries(
    fieldsOfKind(kind).flatMap((field) => {
      const value = write(field, all[field]);
      return value === undefined ? [] : [[field, value]];
    }),
  );
}

function worthShowing(outcomes: Outcome[]): Outcome[] {
  const seen = new Set<string>();
  const isNew = ({ row }: Outcome) => {
    const sort = Array.isArray(row)
      ? row.map(({ column, code }) => `${column} ${code}`).join()
      : row.type;
    return !seen.has(sort) && Boolean(seen.add(sort));
  };
  return outcomes
    .filter((outcome, index) => isNew(outcome) || index < FIRST_ROWS)
    .slice(0, FIRST_ROWS + FURTHER_ROWS);
}

/** Reads the start of a file exactly as an import would, but keeps each row beside its problems. */
export async function tryProfile(
  source: ByteSource,
  given: FeedSettings & { profile: ImportProfile },
  language: Language,
): Promise<MappingTrial> {
  const { profile } = given;
  const describe = (problems: Problem[]) => problems.map((each) => describeProblem(each, language));
  const toTrialRow = ({ number, row }: Outcome): TrialRow =>
    Array.isArray(row)
      ? { number, values: null, problems: describe(row) }
      : { number, values: valuesOf(row, profile.kind), problems: [] };

  try {
    const { table } = await openFeed(source, profile, given.answers);
    const layout = bindLayout(table, profile);
    const namesMerchant = layout.texts.merchantId ?? layout.texts.merchantAccount;
    const merchantCode = given.merchantCode ?? (namesMerchant ? undefined : NO_MERCHANT);
    const reader = new RowReader(layout, { ...given, merchantCode });
    const notated = withNotation(withoutFooters(table, layout), notationClues(layout, profile));

    const outcomes: Outcome[] = [];
    for await (const { rows, problems, notation } of notated) {
      outcomes.push(
        ...rows
          .slice(0, TRIED_ROWS)
          .map((row) => ({ number: row.number, row: reader.read(row, notation) })),
        ...problems
          .slice(0, TRIED_ROWS)
          .map((problem) => ({ number: problem.row ?? 0, row: [problem] })),
      );
      if (outcomes.length >= FIRST_ROWS) break;
    }
    const rows = worthShowing(outcomes.sort((a, b) => a.number - b.number)).map(toTrialRow);
    return { rows, problems: [], questions: [], reading: notated.report() };
  } catch (error) {
    if (!(error instanceof UnreadableFile)) throw error;
    const problems = describe(error.problems.filter(({ question }) => !question));
    return { rows: [], problems, questions: questionsOf(error.problems), reading: null };
  }
}
