import { exceedsYears } from '@tajir/domain';
import * as v from 'valibot';
import { Amount, integerBetween, Quantity, text } from './fields';
import { LIMITS } from './limits';
import { fault } from './validation';

const MAX_FILTER_VALUES = 200;

/** `amount` for rising order, `-amount` for falling. */
export type Sort<Key extends string> = Key | `-${Key}`;

export function sortBy<const Key extends string>(
  keys: readonly Key[],
  byDefault: NoInfer<Sort<Key>>,
) {
  const choices = keys.flatMap((key): Sort<Key>[] => [key, `-${key}`]);
  return v.optional(v.picklist(choices), byDefault);
}

export function splitSort<Key extends string>(sort: Sort<Key>) {
  const isDescending = sort.startsWith('-');
  return { key: (isDescending ? sort.slice(1) : sort) as Key, isDescending };
}

export const pageFields = {
  limit: v.optional(integerBetween(1, LIMITS.pageRows), LIMITS.defaultPageRows),
  cursor: v.nullish(text(2000)),
};

export const Search = v.optional(text(100));

/** A filter on a field that has no order. */
export const matchFilter = <Value extends v.GenericSchema>(value: Value) =>
  v.optional(
    v.strictObject({
      eq: v.optional(value),
      in: v.optional(v.pipe(v.array(value), v.maxLength(MAX_FILTER_VALUES))),
    }),
  );

export const rangeFilter = <Value extends v.GenericSchema>(value: Value) =>
  v.optional(
    v.strictObject({
      ...matchFilter(value).wrapped.entries,
      gte: v.optional(value),
      lte: v.optional(value),
    }),
  );

export interface FieldFilter<Value = string> {
  eq?: Value;
  in?: Value[];
  gte?: Value;
  lte?: Value;
}

interface OpenRange {
  from?: string;
  to?: string;
}

const isInOrder = ({ from, to }: OpenRange) => !from || !to || from <= to;
const isShortEnough = ({ from, to }: OpenRange) =>
  !from || !to || !exceedsYears({ from, to }, LIMITS.dateRangeYears);

/** Adds the rules that hold between a request's `from` and `to`, or the fields named instead. */
export function withDateRange<Schema extends v.GenericSchema>(
  schema: Schema,
  names = { from: 'from', to: 'to' },
) {
  return v.pipe(
    schema,
    v.rawCheck<v.InferOutput<Schema>>(({ dataset, addIssue }) => {
      if (!dataset.typed || dataset.issues) return;
      const input = dataset.value as Record<string, string | undefined>;
      const range = { from: input[names.from], to: input[names.to] };
      const refuse = (message: string) =>
        addIssue({
          message,
          path: [{ type: 'unknown', origin: 'value', input, key: names.to, value: range.to }],
        });

      if (!isInOrder(range)) refuse(fault('rangeReversed'));
      else if (!isShortEnough(range)) refuse(fault('rangeTooLong'));
    }),
  );
}

export const pageOf = <Row extends v.GenericSchema>(row: Row) =>
  v.object({ data: v.array(row), nextCursor: v.nullable(v.string()) });

export interface Page<Row> {
  data: Row[];
  nextCursor: string | null;
}

export const CurrencyTotal = v.object({
  currency: v.string(),
  rows: v.number(),
  gross: Amount,
  fee: Amount,
  net: Amount,
  /** Only of fuel. */
  litres: v.optional(Quantity),
  /** Only of wallets, which have no fees: their net is made of these two. */
  credits: v.optional(Amount),
  debits: v.optional(Amount),
});
export type CurrencyTotal = v.InferOutput<typeof CurrencyTotal>;

/** The two amounts that explain a total's net. */
export function partsOfNet({ gross, fee, credits, debits }: CurrencyTotal) {
  return credits && debits
    ? ([
        ['credits', credits],
        ['debits', debits],
      ] as const)
    : ([
        ['gross', gross],
        ['fee', fee],
      ] as const);
}

/** A page of a money report. The first carries the totals of the whole filter. */
export const reportPageOf = <Row extends v.GenericSchema>(row: Row) =>
  v.object({ ...pageOf(row).entries, totals: v.optional(v.array(CurrencyTotal)) });

export interface ReportPage<Row> extends Page<Row> {
  totals?: CurrencyTotal[];
}
