import {
  DATE_FIELDS,
  fieldsOfKind,
  ImportProfile,
  isAmountField,
  isMapped,
  missingFields,
  requiredFieldsOf,
  type FeedField,
  type FeedKind,
} from '@tajir/contracts';
import * as v from 'valibot';
import {
  proposeMapping,
  type MappableField,
} from '../../../platform/tabular/mapping/propose-mapping';
import { shareOfType, type ValueType } from '../../../platform/tabular/mapping/value-shapes';
import { wordKey } from '../../../platform/tabular/reader/text-cell';
import { NATIVE_PROFILES } from '../profiles/built-in-profiles';
import { columnsOfProfile } from '../reading/layout';
import { TIME_HEADERS } from '../reading/time-column';
import { CREDIT_HEADERS, DEBIT_HEADERS, FIELD_SYNONYMS } from './field-synonyms';

export interface Sample {
  headers: string[];
  rows: string[][];
}

/** Columns that make up a field together with another. */
const PARTS: MappableField<'time' | 'credit' | 'debit'>[] = [
  { key: 'time', type: 'time', synonyms: TIME_HEADERS },
  { key: 'credit', type: 'amount', synonyms: CREDIT_HEADERS },
  { key: 'debit', type: 'amount', synonyms: DEBIT_HEADERS },
];

const FEE_FIELDS: readonly FeedField[] = ['mdr', 'dccFee', 'acquirerFee'];
const KEY_FIELDS: readonly FeedField[] = ['reference', 'entryReference'];

function typeOf(field: FeedField): ValueType {
  if (isAmountField(field)) return 'amount';
  if (DATE_FIELDS.includes(field)) return 'date';
  if (field === 'currency') return 'currency';
  return field === 'cardNumber' ? 'card' : 'text';
}

function mappableFields(kind: FeedKind): MappableField<FeedField>[] {
  // A settlement file's one reference serves its transactions, unless the user says otherwise.
  const fields = fieldsOfKind(kind).filter(
    (field) => field !== 'entryReference' || kind === 'payouts',
  );
  return fields.map((key) => ({
    key,
    type: typeOf(key),
    isRequired: requiredFieldsOf(kind).includes(key),
    synonyms: [
      ...columnsOfProfile(NATIVE_PROFILES[kind], [key]).flatMap(({ headers }) => headers),
      ...(FIELD_SYNONYMS[key] ?? []),
    ],
  }));
}

const columnsNamed = (...headers: (string | undefined)[]) =>
  headers.flatMap((header) => (header === undefined ? [] : [{ headers: [header] }]));

/** A first guess at how to read a file as one kind of feed. Its words are left to be given. */
export function proposeProfile(kind: FeedKind, { headers, rows }: Sample): ImportProfile {
  const cellsOf = (header: string) => rows.map((row) => row[headers.indexOf(header)] ?? '');
  const { time, credit, debit, ...found } = proposeMapping(
    [...mappableFields(kind), ...PARTS],
    headers,
    rows,
  );

  /** Fees that are all written with a minus would otherwise be added to the net. */
  function isNegative(header: string): boolean {
    const figures = cellsOf(header).filter((cell) => /[1-9١-٩]/.test(cell));
    return figures.filter((cell) => /[-−(]/.test(cell)).length > figures.length / 2;
  }

  /** A key that recurs would make different rows one. */
  function recurs(header: string): boolean {
    const keys = cellsOf(header)
      .map(wordKey)
      .filter((key) => key !== '');
    return new Set(keys).size < keys.length;
  }

  const texts: Record<string, object> = {};
  const amounts: Record<string, object> = {};
  for (const field of fieldsOfKind(kind)) {
    const header = found[field];
    if (header === undefined || (KEY_FIELDS.includes(field) && recurs(header))) continue;
    if (!isAmountField(field)) texts[field] = { columns: columnsNamed(header) };
    else if (FEE_FIELDS.includes(field) && isNegative(header)) {
      amounts[field] = { subtract: columnsNamed(header) };
    } else amounts[field] = { add: columnsNamed(header) };
  }

  const date = found.transactionDate;
  const lacksTimes = date && !cellsOf(date).some((cell) => cell.includes(':'));
  if (lacksTimes && time && shareOfType(cellsOf(time), 'time')) {
    texts.transactionDate = { columns: columnsNamed(date, time) };
  }
  if (credit && debit && kind !== 'terminals') {
    amounts.amount = { add: columnsNamed(credit), subtract: columnsNamed(debit) };
  }
  return v.parse(ImportProfile, { version: 1, name: '', kind, texts, amounts });
}

/** Fields that speak for one kind, since a settlement file seldom has them. */
const TELLTALES: Record<FeedKind, FeedField[]> = {
  transactions: ['mdr', 'netAmount'],
  authorizations: ['status', 'responseCode', 'pumpNumber', 'litres'],
  payouts: ['accountNumber', 'bankName'],
  wallet_entries: ['walletId'],
  terminals: ['serialNumber', 'model'],
};

function fitOf(profile: ImportProfile): number {
  const count = (fields: FeedField[]) => fields.filter((field) => isMapped(profile, field)).length;
  const { kind } = profile;
  // A currency or a type is often the same throughout, and then has no column.
  const missing = missingFields(profile).filter(
    (field) => field !== 'currency' && field !== 'type',
  );
  const telling = count(TELLTALES[kind]);
  const benefitOfDoubt = kind === 'transactions' ? 1 : 0;
  return count(fieldsOfKind(kind)) + telling + benefitOfDoubt - missing.length;
}

/** The kind whose proposal makes the most of a file. */
export function likeliestKind(profiles: ImportProfile[]): FeedKind {
  return profiles.reduce((best, next) => (fitOf(next) > fitOf(best) ? next : best)).kind;
}
