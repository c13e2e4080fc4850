import { LANGUAGES, readTypedDecimal, toLatinDigits } from '@tajir/domain';
import * as v from 'valibot';
import { Code, Ignored, text } from './fields';
import { EXPORT_FORMATS } from './report';
import { fault } from './validation';

// What customers, products, orders, links and refunds have in common.

export const NOTIFICATION_TYPES = ['email', 'sms', 'both', 'none'] as const;
export type NotificationType = (typeof NOTIFICATION_TYPES)[number];

/** A whole JSON number is exact, so it is taken too. A fraction must come as text. */
const NumberText = v.union(
  [v.string(), v.pipe(v.number(), v.safeInteger(), v.transform(String))],
  ({ input }) => fault(typeof input === 'number' ? 'amountNotText' : 'notAnAmount'),
);

/** A decimal as a person types it (`25,000`, `١٢٫٥`), read into a plain one. */
export const TypedAmount = v.pipe(
  NumberText,
  text(32),
  v.nonEmpty(),
  v.transform((typed) => readTypedDecimal(typed) ?? ''),
  v.nonEmpty(fault('notAnAmount')),
);

/** A count as a person types it. */
export const typedInteger = (min: number, max: number) =>
  v.pipe(
    v.union([v.number(), v.pipe(text(32), v.nonEmpty())], fault('notAnInteger')),
    v.transform((typed) => Number(readTypedDecimal(toLatinDigits(String(typed))))),
    v.integer(fault('notAnInteger')),
    v.minValue(min),
    v.maxValue(max),
  );

/** A field that may be left out. A form sends one that is left blank as empty text. */
export const blankable = <Schema extends v.GenericSchema>(schema: Schema) =>
  v.optional(
    v.pipe(
      v.unknown(),
      v.transform((value) => (typeof value === 'string' && value.trim() === '' ? null : value)),
      v.nullable(schema),
    ),
  );

/** A field that cannot be cleared, so that a null in it is the same as leaving it out. */
export const omittable = <Schema extends v.GenericSchema>(schema: Schema) =>
  v.pipe(
    v.nullish(schema),
    v.transform((value) => value ?? undefined),
  );

/** Where a new record goes. The merchant, if named, must be the outlet's. */
export const placeFields = { merchantId: omittable(Code), outletId: Code };

/** The server knows who is calling, and deletes only through the calls made for it. */
export const ignoredFields = { createdBy: Ignored, updatedBy: Ignored, deleted: Ignored };

export const placeOfRecord = {
  merchantId: v.string(),
  outletId: v.string(),
  outletName: v.string(),
};

export const OutletParams = v.object({ outletId: Code });

/** Without either, the caller's own merchant. The bank's staff must name one. */
export const scopeFields = { merchantId: v.optional(Code), outletId: v.optional(Code) };

export const readingCall = {
  method: 'GET',
  base: 'invoicing',
  permission: 'invoicing:read',
} as const;

export const sellingCall = { base: 'invoicing', permission: 'invoicing:sell' } as const;

export const exportingCall = {
  method: 'POST',
  base: 'invoicing',
  permission: 'invoicing:read',
  query: v.object({ type: v.optional(v.picklist(EXPORT_FORMATS), 'csv') }),
  response: 'file',
} as const;

export const exportFieldsOf = <Key extends string>(columns: readonly { key: Key }[]) => ({
  ...scopeFields,
  columns: v.optional(v.pipe(v.array(v.picklist(columns.map(({ key }) => key))), v.nonEmpty())),
  /** Without it, the request's `Accept-Language` decides. */
  language: v.optional(v.picklist(LANGUAGES)),
});
