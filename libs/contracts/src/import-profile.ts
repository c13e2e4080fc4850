import { isTimeZone } from '@tajir/domain';
import * as v from 'valibot';
import { AUTHORIZATION_STATUSES, AUTHORIZATION_TYPES } from './authorizations';
import { MAX_HEADER_LENGTH } from './file-mapping';
import { DATE_ORDERS, DECIMAL_MARKS } from './file-reading';
import { FEED_KINDS } from './imports';
import { TRANSACTION_SOURCES, TRANSACTION_TYPES } from './transactions';
import { WALLET_ENTRY_TYPES } from './wallets';

/** The fields that are kept as they are written. */
export const DETAIL_FIELDS = [
  'merchantName',
  'groupCode',
  'chainCode',
  'outletId',
  'outletName',
  'city',
  'address',
  'terminalId',
  'terminalName',
  'model',
  'serialNumber',
  'walletId',
  'authorizationCode',
  'rrn',
  'entryMode',
  'countryCode',
  'cardType',
  'batchNumber',
  'issuerCountry',
  'conditionCode',
  'responseCode',
  'responseMessage',
  'postingStatus',
  'stationCode',
  'stationName',
  'stationNumber',
  'pumpNumber',
  'fuelType',
  'location',
  'accountNumber',
  'bankName',
  'description',
] as const;
export type DetailField = (typeof DETAIL_FIELDS)[number];

export const ROW_TYPES = [
  ...TRANSACTION_TYPES,
  ...AUTHORIZATION_TYPES,
  ...WALLET_ENTRY_TYPES,
  'adjustment',
  'payout',
  'terminal',
] as const;
export type RowType = (typeof ROW_TYPES)[number];

const MAX_COLUMNS = 20;
const MAX_WORDS = 200;

const ShortText = v.pipe(v.string(), v.maxLength(MAX_HEADER_LENGTH));

const ProfileColumn = v.strictObject({
  /** Its possible headers, best first. Case, spacing and punctuation do not matter. */
  headers: v.pipe(v.array(ShortText), v.nonEmpty(), v.maxLength(MAX_COLUMNS)),
  isOptional: v.optional(v.boolean(), false),
});
export type ProfileColumn = v.InferOutput<typeof ProfileColumn>;

const Columns = v.pipe(v.array(ProfileColumn), v.maxLength(MAX_COLUMNS));

const textSourceOf = <Value extends v.GenericSchema<string>>(value: Value) =>
  v.union([
    v.strictObject({ constant: value }),
    v.strictObject({
      /** Several are joined with a space, as a date and its time are. */
      columns: v.pipe(Columns, v.nonEmpty()),
      /** The file's words, and what each stands for. */
      words: v.optional(v.pipe(v.record(ShortText, value), v.maxEntries(MAX_WORDS)), {}),
    }),
  ]);

const TextSource = textSourceOf(ShortText);
export type TextSource = v.InferOutput<typeof TextSource>;

/** A sum of columns: several fees, or a credit less a debit. */
const AmountSource = v.strictObject({
  add: v.optional(Columns, []),
  subtract: v.optional(Columns, []),
});
export type AmountSource = v.InferOutput<typeof AmountSource>;

const OptionalText = v.optional(TextSource);
const OptionalAmount = v.optional(AmountSource);

const TextSources = v.strictObject({
  type: v.optional(textSourceOf(v.picklist(ROW_TYPES))),
  transactionDate: OptionalText,
  settlementDate: OptionalText,
  currency: OptionalText,
  merchantId: OptionalText,
  /** The processor's own name for the merchant, used unless the import is given a merchant ID. */
  merchantAccount: OptionalText,
  timeZone: OptionalText,
  /** Where the settlement date has a zone of its own. */
  settlementTimeZone: OptionalText,
  postingDate: OptionalText,
  originalCurrency: OptionalText,
  cardNumber: OptionalText,
  source: v.optional(textSourceOf(v.picklist(TRANSACTION_SOURCES))),
  status: v.optional(textSourceOf(v.picklist(AUTHORIZATION_STATUSES))),
  /** Unique to a row among its merchant's of the same type. */
  reference: OptionalText,
  /** The same for an adjustment or a payout, which processors often number in another way. */
  entryReference: OptionalText,
  ...v.entriesFromList(DETAIL_FIELDS, OptionalText),
});
export const TEXT_FIELDS = v.keyof(TextSources).options;
export type TextField = (typeof TEXT_FIELDS)[number];

const AmountSources = v.strictObject({
  /** In the settlement currency. Without it, it follows from the original or the net amount. */
  amount: OptionalAmount,
  originalAmount: OptionalAmount,
  mdr: OptionalAmount,
  dccFee: OptionalAmount,
  acquirerFee: OptionalAmount,
  netAmount: OptionalAmount,
  litres: OptionalAmount,
});
export const AMOUNT_FIELDS = v.keyof(AmountSources).options;
export type AmountField = (typeof AMOUNT_FIELDS)[number];

export type ProfileField = TextField | AmountField;

/** How to read one layout of file. It is plain data, and a change of meaning takes a new version. */
export const ImportProfile = v.strictObject({
  version: v.literal(1),
  name: v.string(),
  kind: v.picklist(FEED_KINDS),
  texts: TextSources,
  amounts: AmountSources,
  /** These two are worked out from the file, unless they are named here. */
  dateOrder: v.optional(v.picklist(DATE_ORDERS)),
  decimalMark: v.optional(v.picklist(DECIMAL_MARKS)),
  /** For times that name no zone. By default, the institution's. */
  timeZone: v.optional(v.pipe(ShortText, v.check(isTimeZone))),
  isInMinorUnits: v.optional(v.boolean(), false),
});
export type ImportProfile = v.InferOutput<typeof ImportProfile>;

export function isAmountField(field: string): field is AmountField {
  return AMOUNT_FIELDS.some((each) => each === field);
}
