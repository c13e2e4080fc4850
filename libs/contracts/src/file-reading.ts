import * as v from 'valibot';

export const FILE_FORMATS = ['csv', 'xlsx', 'xls'] as const;
export type FileFormat = (typeof FILE_FORMATS)[number];

export const FILE_ENCODINGS = ['utf-8', 'utf-16le', 'utf-16be', 'windows-1256'] as const;
export type FileEncoding = (typeof FILE_ENCODINGS)[number];

export const DATE_ORDERS = ['dayFirst', 'monthFirst'] as const;
export type DateOrder = (typeof DATE_ORDERS)[number];

export const DECIMAL_MARKS = ['.', ','] as const;
export type DecimalMark = (typeof DECIMAL_MARKS)[number];

/** As the answer `sheet`: every sheet that holds such rows. No sheet can have this name. */
export const ALL_SHEETS = '*';

/** The header is looked for, or can be named, among this many rows. */
export const MAX_HEADER_ROW = 200;

/** What a person says about a file that does not show it. Each may come as a form's text. */
export const ReadingAnswers = v.object({
  dateOrder: v.optional(v.picklist(DATE_ORDERS)),
  decimalMark: v.optional(v.picklist(DECIMAL_MARKS)),
  sheet: v.optional(v.pipe(v.string(), v.nonEmpty(), v.maxLength(100))),
  headerRow: v.optional(
    v.pipe(
      v.union([v.number(), v.pipe(v.string(), v.digits())]),
      v.transform(Number),
      v.integer(),
      v.minValue(1),
      v.maxValue(MAX_HEADER_ROW),
    ),
  ),
});
export type ReadingAnswers = v.InferOutput<typeof ReadingAnswers>;

/** Why a file cannot be read until an answer is given. */
export const ReadingQuestion = v.object({
  answer: v.picklist(['dateOrder', 'decimalMark', 'sheet']),
  /** The first cell in doubt. All three are null in a question about sheets. */
  cell: v.nullable(v.string()),
  row: v.nullable(v.number()),
  column: v.nullable(v.string()),
  /** `meaning` is the cell as a day or a plain decimal, or the rows below a sheet's header. */
  choices: v.array(v.object({ value: v.string(), meaning: v.string() })),
});
export type ReadingQuestion = v.InferOutput<typeof ReadingQuestion>;

/**
 * `given` by an answer or a profile, `proven` by the file's own values, `assumed` from custom, or
 * `notNeeded` because every cell means the same either way.
 */
export const READING_BASES = ['given', 'proven', 'assumed', 'notNeeded'] as const;
export type ReadingBasis = (typeof READING_BASES)[number];

export const READING_NOTES = [
  'skippedRows',
  'skippedSheet',
  'joinedSheet',
  'restoredZeros',
  'lostCodes',
  'serialDates',
  'shortYears',
  'noSeconds',
] as const;

/** Something that the reader did or saw, which a person may want to check. */
export const ReadingNote = v.object({
  code: v.picklist(READING_NOTES),
  column: v.nullable(v.string()),
  /** How many rows it concerns, and the first of them. */
  count: v.number(),
  row: v.nullable(v.number()),
  /** That row's cell, or a sheet's name. */
  example: v.string(),
});
export type ReadingNote = v.InferOutput<typeof ReadingNote>;

const Basis = v.picklist(READING_BASES);

/** How a file was understood. */
export const ReadingReport = v.object({
  format: v.picklist(FILE_FORMATS),
  /** These two are null for a workbook. */
  encoding: v.nullable(v.picklist(FILE_ENCODINGS)),
  separator: v.nullable(v.string()),
  /** A workbook's sheets that hold anything. */
  sheets: v.array(v.object({ name: v.string(), rows: v.number(), isHidden: v.boolean() })),
  /** The one that was read, or `ALL_SHEETS`. Null for a text file. */
  sheet: v.nullable(v.string()),
  headerRow: v.number(),
  dateOrder: v.object({ value: v.picklist(DATE_ORDERS), basis: Basis }),
  decimalMark: v.object({ value: v.picklist(DECIMAL_MARKS), basis: Basis }),
  notes: v.array(ReadingNote),
});
export type ReadingReport = v.InferOutput<typeof ReadingReport>;
