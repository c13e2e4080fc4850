import * as v from 'valibot';
import { Amount, Instant, text } from './fields';
import { FileColumn } from './file-mapping';
import { ReadingAnswers, ReadingQuestion, ReadingReport } from './file-reading';
import { ImportProblem } from './imports';

// Files of payment links, products, customers or merchants. The processor's feeds are in `imports`.

export const BULK_KINDS = ['links', 'products', 'customers', 'merchants'] as const;
export type BulkKindName = (typeof BULK_KINDS)[number];

/** Only merchants are ever SUBMITTED: they then wait for a second admin. */
export const BULK_STATUSES = ['DRAFT', 'SUBMITTED', 'COMMITTED', 'DISCARDED'] as const;
export type BulkStatus = (typeof BULK_STATUSES)[number];

export const ROW_OUTCOMES = ['new', 'changed', 'unchanged'] as const;
export type RowOutcome = (typeof ROW_OUTCOMES)[number];

export const BULK_FIELD_TYPES = [
  'text',
  'lines',
  'code',
  'email',
  'phone',
  'amount',
  'count',
  'day',
  'currency',
  'choice',
  'choices',
] as const;
export type BulkFieldType = (typeof BULK_FIELD_TYPES)[number];

export const TEMPLATE_FORMATS = ['xlsx', 'csv'] as const;
export type TemplateFormat = (typeof TEMPLATE_FORMATS)[number];

const ByField = v.record(text(40), text(1000));

export const BulkSettings = v.object({
  /** For each field, the header of the column that holds it. */
  columns: ByField,
  /** What a new record takes where the file has no such column, or the cell is empty. */
  defaults: ByField,
  answers: v.optional(ReadingAnswers, {}),
  /** Imports the sound rows, where otherwise one problem holds back the whole file. */
  skipsProblemRows: v.optional(v.boolean(), false),
});
export type BulkSettings = v.InferOutput<typeof BulkSettings>;

const BulkField = v.object({
  key: v.string(),
  /** In the language of the request, as are the choices' labels. */
  label: v.string(),
  type: v.picklist(BULK_FIELD_TYPES),
  isRequired: v.boolean(),
  mayHaveDefault: v.boolean(),
  choices: v.array(v.object({ value: v.string(), label: v.string() })),
});
export type BulkField = v.InferOutput<typeof BulkField>;

/** What a commit will do, or did. */
export const BulkSummary = v.object({
  /** Rows of the file. `faulty` ones have problems. */
  rows: v.object({
    new: v.number(),
    changed: v.number(),
    unchanged: v.number(),
    faulty: v.number(),
  }),
  /** What new links ask for, every instalment counted, before any surcharge. */
  totals: v.array(v.object({ currency: v.string(), links: v.number(), amount: Amount })),
  /** Links that go at once, or invitations that go at the throttled rate. */
  emails: v.number(),
  texts: v.number(),
});
export type BulkSummary = v.InferOutput<typeof BulkSummary>;

const FieldValues = v.record(v.string(), v.nullable(v.string()));

const BulkPreview = v.object({
  /** Names what was shown. A commit quotes it, and is refused if it would now do anything else. */
  digest: v.string(),
  mayCommit: v.boolean(),
  settings: BulkSettings,
  /** `known` has only the template's or an export's headers; a `proposed` one should be checked. */
  layout: v.picklist(['known', 'saved', 'proposed']),
  fields: v.array(BulkField),
  fileColumns: v.array(FileColumn),
  report: v.nullable(ReadingReport),
  questions: v.array(ReadingQuestion),
  /** Fields that new records need, and that have neither a column nor a default. */
  missingFields: v.array(v.string()),
  summary: BulkSummary,
  /** The first rows as understood: changed ones, then new, then unchanged. */
  rows: v.array(
    v.object({
      row: v.number(),
      outcome: v.picklist(ROW_OUTCOMES),
      values: FieldValues,
      /** The stored value of each field that changes. */
      before: FieldValues,
    }),
  ),
  /** The first 100. */
  problems: v.array(ImportProblem),
  problemCount: v.number(),
  /** False where the file as a whole is at fault, so that leaving rows out would not help. */
  maySkipProblemRows: v.boolean(),
  warnings: v.array(v.object({ code: v.string(), text: v.string() })),
});
export type BulkPreview = v.InferOutput<typeof BulkPreview>;

export const BulkImport = v.object({
  id: v.string(),
  kind: v.picklist(BULK_KINDS),
  status: v.picklist(BULK_STATUSES),
  fileName: v.string(),
  createdAt: Instant,
  /** Email addresses. */
  createdBy: v.string(),
  committedBy: v.nullable(v.string()),
  committedAt: v.nullable(Instant),
  /** Null while it is a draft. */
  summary: v.nullable(BulkSummary),
  /** The owners of committed merchants. One is skipped if they can no longer be invited. */
  invitations: v.nullable(v.object({ waiting: v.number(), sent: v.number(), skipped: v.number() })),
});
export type BulkImport = v.InferOutput<typeof BulkImport>;

export const BulkImportDetail = v.object({
  ...BulkImport.entries,
  /** The caller's commit would only hand it to a second admin, or has done so. */
  needsAnotherAdmin: v.boolean(),
  invitationsPerMinute: v.number(),
  /** Worked out anew from the file and today's records, until it is committed or discarded. */
  preview: v.nullable(BulkPreview),
});
export type BulkImportDetail = v.InferOutput<typeof BulkImportDetail>;
