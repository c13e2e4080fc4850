import * as v from 'valibot';
import { Amount, CalendarDay, Instant, requiredFreeText } from './fields';
import { ReadingAnswers, ReadingQuestion, ReadingReport } from './file-reading';
import { CurrencyTotal } from './lists';

export const IMPORT_STATUSES = [
  'READING',
  'READY',
  'COMMITTING',
  'COMMITTED',
  'FAILED',
  'DISCARDED',
  'REVERSED',
] as const;
export type ImportStatus = (typeof IMPORT_STATUSES)[number];

export const FEED_KINDS = [
  'transactions',
  'authorizations',
  'payouts',
  'wallet_entries',
  'terminals',
] as const;
export type FeedKind = (typeof FEED_KINDS)[number];

/** The built-in layouts. `native` is that of the product's own export. */
export const PROFILE_NAMES = ['native', 'adyen', 'stripe'] as const;
export type ProfileName = (typeof PROFILE_NAMES)[number];

export const ImportProblem = v.object({
  /** As a spreadsheet numbers it; null where the file as a whole is at fault. */
  row: v.nullable(v.number()),
  /** The file's own header. */
  column: v.nullable(v.string()),
  code: v.string(),
  /** In the language of the request. */
  cause: v.string(),
});
export type ImportProblem = v.InferOutput<typeof ImportProblem>;

/** A file's adjustments, or its payouts, in one currency. */
const EntryTotal = v.object({ currency: v.string(), rows: v.number(), amount: Amount });
export type EntryTotal = v.InferOutput<typeof EntryTotal>;

/** What a file holds, whether or not it is stored already. Empty until it has been read well. */
const FeedContents = v.object({
  /** As its report has them. A settlement file's adjustments and payouts are counted apart. */
  totals: v.array(CurrencyTotal),
  adjustments: v.array(EntryTotal),
  payouts: v.array(EntryTotal),
  /** The first and last date of its rows. */
  span: v.nullable(v.object({ from: CalendarDay, to: CalendarDay })),
  /** Headers that the profile does not know. */
  ignoredColumns: v.array(v.string()),
});
export type FeedContents = v.InferOutput<typeof FeedContents>;

/** Merchants, outlets or terminals: how many, and the first few. */
const RecordSample = v.object({
  count: v.number(),
  first: v.array(v.object({ code: v.string(), name: v.string() })),
});
export type RecordSample = v.InferOutput<typeof RecordSample>;

/** What a commit would change or, once the import is committed, what it did change. */
const FeedChanges = v.object({
  /** Whose rows the file holds. Those that exist go by their stored names, not the file's. */
  merchants: RecordSample,
  /** Rows that are new, or that change an outlet or a terminal. */
  inserted: v.number(),
  /** Rows that are skipped, because their key was seen before. */
  duplicates: v.number(),
  /** These two come in a settlement file, and are not among the two counts above. */
  insertedAdjustments: v.number(),
  insertedPayouts: v.number(),
  newMerchants: RecordSample,
  newOutlets: RecordSample,
  newTerminals: RecordSample,
  newWallets: RecordSample,
  movedTerminals: RecordSample,
  /** Those whose name or details a list of terminals changes. */
  updatedRecords: RecordSample,
});
export type FeedChanges = v.InferOutput<typeof FeedChanges>;

const Withdrawal = v.object({
  removedRows: v.number(),
  /** Rows that stay, because another live import also delivered them. */
  keptRows: v.number(),
});
export type Withdrawal = v.InferOutput<typeof Withdrawal>;

const NamedImport = v.object({ id: v.string(), fileName: v.string() });

/** The import that a corrected file replaces. Its counts are a forecast until the commit. */
const ImportReplacement = v.object({
  ...NamedImport.entries,
  ...Withdrawal.entries,
  reason: v.string(),
});
export type ImportReplacement = v.InferOutput<typeof ImportReplacement>;

const ImportReversal = v.object({
  ...Withdrawal.entries,
  reason: v.string(),
  at: Instant,
  /** An email address; null for a reversal by command. */
  by: v.nullable(v.string()),
  replacedBy: v.nullable(NamedImport),
});
export type ImportReversal = v.InferOutput<typeof ImportReversal>;

export const FeedImport = v.object({
  id: v.string(),
  /** Null until the file has been read, or if its header was not understood. */
  kind: v.nullable(v.picklist(FEED_KINDS)),
  fileName: v.string(),
  /** The name of a built-in or a saved profile. */
  profile: v.string(),
  /** No profile was named, and the file's header chose this one. */
  isRecognised: v.boolean(),
  /** The merchant that was supplied with the file. */
  merchantId: v.nullable(v.string()),
  status: v.picklist(IMPORT_STATUSES),
  /** Percent of the file that has been read. */
  progress: v.number(),
  ...FeedContents.entries,
  ...FeedChanges.entries,
  replaces: v.nullable(ImportReplacement),
  reversal: v.nullable(ImportReversal),
  /** What was said of the file, and how it was then read. */
  answers: ReadingAnswers,
  reading: v.nullable(ReadingReport),
  /** Of a FAILED import: what must be answered for it to be read. */
  questions: v.array(ReadingQuestion),
  /** Its file is still kept, so it can be mapped, or read with other answers. */
  canReread: v.boolean(),
  /** The first hundred. */
  problems: v.array(ImportProblem),
  problemCount: v.number(),
  createdAt: Instant,
  /** An email address; null for an import by command. */
  createdBy: v.nullable(v.string()),
  /** When its present preview was made; null unless it is READY. */
  previewedAt: v.nullable(Instant),
  /** When it was committed or discarded, or failed. */
  endedAt: v.nullable(Instant),
  /** Who committed or discarded it; null where no one did, as when a preview expires. */
  decidedBy: v.nullable(v.string()),
});
export type FeedImport = v.InferOutput<typeof FeedImport>;

/** Outlets and terminals stay in any case, so a list of them has nothing to take back. */
export function isReversible({ status, kind }: Pick<FeedImport, 'status' | 'kind'>): boolean {
  return status === 'COMMITTED' && kind !== 'terminals';
}

/** Its header fits no profile, or not the one that was named. */
export function lacksLayout({ problems }: Pick<FeedImport, 'problems'>): boolean {
  return problems.some(({ code }) => ['noHeader', 'missingColumn', 'otherLayout'].includes(code));
}

export const ReversalReason = requiredFreeText(500);
