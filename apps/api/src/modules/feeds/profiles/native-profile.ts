import type { TransactionColumn } from '@tajir/contracts';
import { resources } from '@tajir/locales';
import type * as v from 'valibot';
import type { ImportProfile, RowType } from './import-profile';

const reports = Object.values(resources).map((messages) => messages.reports.transactions);

/** Headers that processors use for the same columns. */
const OTHER_HEADERS: Partial<Record<TransactionColumn, string[]>> = {
  cardNumber: ['Masked Card Number'],
  currency: ['Currency', 'العملة'],
  type: ['Type', 'النوع'],
  authorizationCode: ['Authorisation Code', 'Auth Code'],
};

const OTHER_TYPE_WORDS: Record<string, RowType> = {
  Purchase: 'sale',
  شراء: 'sale',
  Adjustment: 'adjustment',
  'قيد تسوية': 'adjustment',
  Payout: 'payout',
  'دفعة مصرفية': 'payout',
};

function column(key: TransactionColumn, isOptional: boolean) {
  const headers = [...reports.map(({ columns }) => columns[key]), ...(OTHER_HEADERS[key] ?? [])];
  return [{ headers, isOptional }];
}

const required = (key: TransactionColumn) => ({ columns: column(key, false) });
const optional = (key: TransactionColumn) => ({ columns: column(key, true) });
const optionalAmount = (key: TransactionColumn) => ({ add: column(key, true) });

/** Turns each language's `{ sale: 'Sale' }` round, into `{ Sale: 'sale' }`. */
function wordsOf<Choice extends string>(translations: Record<Choice, string>[]) {
  return Object.fromEntries(
    translations.flatMap((words) =>
      (Object.keys(words) as Choice[]).map((choice) => [words[choice], choice] as const),
    ),
  );
}

/** The layout of the transactions export, in any of its languages, so an export imports again. */
export const nativeProfile: v.InferInput<typeof ImportProfile> = {
  version: 1,
  name: 'native',
  kind: 'transactions',
  texts: {
    type: {
      ...required('type'),
      words: { ...wordsOf(reports.map(({ choices }) => choices.type)), ...OTHER_TYPE_WORDS },
    },
    transactionDate: required('transactionDate'),
    settlementDate: required('settlementDate'),
    currency: required('currency'),
    merchantId: optional('merchantId'),
    merchantName: optional('merchantName'),
    outletId: optional('outletId'),
    outletName: optional('outletName'),
    terminalId: optional('terminalId'),
    terminalName: optional('terminalName'),
    originalCurrency: optional('originalCurrency'),
    cardNumber: optional('cardNumber'),
    authorizationCode: optional('authorizationCode'),
    rrn: optional('rrn'),
    entryMode: optional('entryMode'),
    countryCode: optional('countryCode'),
    cardType: optional('cardType'),
    batchNumber: optional('batchNumber'),
    issuerCountry: optional('issuerCountry'),
    responseMessage: optional('responseMessage'),
    source: { ...optional('source'), words: wordsOf(reports.map(({ choices }) => choices.source)) },
    reference: optional('reference'),
    entryReference: optional('reference'),
    description: { columns: [{ headers: ['Description', 'الوصف'], isOptional: true }] },
  },
  amounts: {
    amount: { add: column('amount', false) },
    originalAmount: optionalAmount('originalAmount'),
    mdr: optionalAmount('mdr'),
    dccFee: optionalAmount('dccFee'),
    acquirerFee: optionalAmount('acquirerFee'),
    netAmount: optionalAmount('netAmount'),
  },
};
