import { AUTHORIZATION_STATUSES, AUTHORIZATION_TYPES } from './authorizations';
import type { MappingProposal } from './import-mapping';
import {
  isAmountField,
  type ImportProfile,
  type ProfileField,
  type RowType,
} from './import-profile';
import type { FeedKind } from './imports';
import { TRANSACTION_SOURCES, TRANSACTION_TYPES } from './transactions';
import { WALLET_ENTRY_TYPES } from './wallets';

interface KindFields {
  /** A profile must map one field of each of these lists. The first is the usual one. */
  required: readonly (readonly [ProfileField, ...ProfileField[]])[];
  optional: readonly ProfileField[];
  types: readonly RowType[];
}

const OWNER = ['merchantId', 'merchantName', 'outletId', 'outletName'] as const;
const TERMINAL = ['terminalId', 'terminalName'] as const;
const CARD = ['rrn', 'cardNumber', 'cardType', 'authorizationCode', 'source', 'entryMode'] as const;

/** What a profile can map in each kind of feed, in the order in which it is asked for. */
export const FEED_FIELDS = {
  transactions: {
    required: [
      ['type'],
      ['transactionDate'],
      ['settlementDate'],
      ['amount', 'netAmount'],
      ['currency'],
    ],
    optional: [
      'mdr',
      'dccFee',
      'acquirerFee',
      'netAmount',
      'reference',
      'batchNumber',
      ...OWNER,
      ...TERMINAL,
      ...CARD,
      'originalAmount',
      'originalCurrency',
      'countryCode',
      'issuerCountry',
      'responseMessage',
      'description',
      'entryReference',
      'timeZone',
      'settlementTimeZone',
    ],
    types: [...TRANSACTION_TYPES, 'adjustment', 'payout'],
  },
  authorizations: {
    required: [['transactionDate'], ['amount'], ['currency'], ['status', 'responseCode']],
    optional: [
      'type',
      'responseCode',
      'responseMessage',
      'acquirerFee',
      'reference',
      ...OWNER,
      ...TERMINAL,
      ...CARD,
      'conditionCode',
      'postingDate',
      'postingStatus',
      'stationCode',
      'stationName',
      'stationNumber',
      'pumpNumber',
      'fuelType',
      'litres',
      'bankName',
      'location',
      'timeZone',
    ],
    types: AUTHORIZATION_TYPES,
  },
  payouts: {
    required: [['settlementDate'], ['amount'], ['currency']],
    optional: [
      'entryReference',
      'batchNumber',
      ...OWNER,
      'accountNumber',
      'bankName',
      'description',
    ],
    types: ['payout'],
  },
  wallet_entries: {
    required: [['transactionDate'], ['amount'], ['currency'], ['type'], ['outletId'], ['walletId']],
    optional: ['reference', 'merchantId', 'merchantName', 'outletName', 'description', 'timeZone'],
    types: WALLET_ENTRY_TYPES,
  },
  terminals: {
    required: [['terminalId', 'outletId']],
    optional: [
      ...OWNER,
      'terminalName',
      'groupCode',
      'chainCode',
      'city',
      'address',
      'model',
      'serialNumber',
    ],
    types: ['terminal'],
  },
} as const satisfies Record<FeedKind, KindFields>;

type FieldsOf<Kind extends FeedKind> = (typeof FEED_FIELDS)[Kind];
export type FeedField =
  FieldsOf<FeedKind>['required'][number][number] | FieldsOf<FeedKind>['optional'][number];

export function requiredFieldsOf(kind: FeedKind): FeedField[] {
  return FEED_FIELDS[kind].required.map(([usual]) => usual);
}

export function fieldsOfKind(kind: FeedKind): FeedField[] {
  return [...requiredFieldsOf(kind), ...FEED_FIELDS[kind].optional];
}

export const DATE_FIELDS: readonly FeedField[] = [
  'transactionDate',
  'settlementDate',
  'postingDate',
];

/** The fields whose values are a few words, each of which must be given a meaning. */
export const CHOICE_FIELDS = ['type', 'status', 'source'] as const;
export type ChoiceField = (typeof CHOICE_FIELDS)[number];

export function choicesOf(kind: FeedKind, field: ChoiceField) {
  return {
    type: FEED_FIELDS[kind].types,
    status: AUTHORIZATION_STATUSES,
    source: TRANSACTION_SOURCES,
  }[field];
}

export function isMapped({ texts, amounts }: ImportProfile, field: ProfileField): boolean {
  if (isAmountField(field)) {
    const source = amounts[field];
    return source !== undefined && source.add.length + source.subtract.length > 0;
  }
  const source = texts[field];
  return source !== undefined && ('columns' in source || source.constant.trim() !== '');
}

const TYPES_BY_SIDE: Partial<Record<FeedKind, TypesBySide>> = {
  transactions: { credit: 'sale', debit: 'refund' },
  wallet_entries: { credit: 'credit', debit: 'debit' },
};

export type TypesBySide = Record<'credit' | 'debit', RowType>;

/** What a credit and a debit are, where a profile has a column for each and none for the type. */
export function typesBySide(profile: ImportProfile): TypesBySide | undefined {
  const { add = [], subtract = [] } = profile.amounts.amount ?? {};
  const hasSides = add.length > 0 && subtract.length > 0;
  return hasSides && !isMapped(profile, 'type') ? TYPES_BY_SIDE[profile.kind] : undefined;
}

/** The required fields that a profile has yet to map. */
export function missingFields(profile: ImportProfile): FeedField[] {
  return FEED_FIELDS[profile.kind].required
    .filter((fields) => !fields.some((field) => isMapped(profile, field)))
    .map(([usual]) => usual)
    .filter((field) => field !== 'type' || !typesBySide(profile));
}

/** Gives the words in a profile's columns of choices their likely meanings, where they have none. */
export function withLikelyWords(
  profile: ImportProfile,
  { columns, meanings }: Pick<MappingProposal, 'columns' | 'meanings'>,
): ImportProfile {
  const worded = CHOICE_FIELDS.flatMap((field) => {
    const source = profile.texts[field];
    if (!source || !('columns' in source)) return [];

    const choices: readonly string[] = choicesOf(profile.kind, field);
    const column = columns.find(({ header }) => source.columns[0]?.headers.includes(header));
    const likely = Object.entries(meanings[field] ?? {}).filter(
      ([word, meaning]) => column?.words.includes(word) && choices.includes(meaning),
    );
    return [
      [field, { ...source, words: { ...Object.fromEntries(likely), ...source.words } }] as const,
    ];
  });
  return { ...profile, texts: { ...profile.texts, ...Object.fromEntries(worded) } };
}
