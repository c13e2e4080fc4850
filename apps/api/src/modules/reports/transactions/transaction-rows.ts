import {
  splitSort,
  type Transaction,
  type TransactionColumn,
  type TransactionCriteria,
} from '@tajir/contracts';
import { toDecimal } from '@tajir/domain';
import { sql, type InferResult } from 'kysely';
import type { Db } from '../../../platform/database/database';
import type { KeysetOrder } from '../../../platform/database/keyset';
import { AMOUNT } from '../cards/typed-amount';
import { placeOf, PLACE_COLUMNS } from '../cards/place';
import { NET_AMOUNT } from './conditions';

export const transactionRows = (db: Db) =>
  db
    .selectFrom('transactions as t')
    .innerJoin('merchants', 'merchants.id', 't.merchant_id')
    .leftJoin('outlets', 'outlets.id', 't.outlet_id')
    .leftJoin('terminals', 'terminals.id', 't.terminal_id')
    .selectAll('t')
    .select(PLACE_COLUMNS);

type TransactionRow = InferResult<ReturnType<typeof transactionRows>>[number];

export function transactionOrder({ sort }: TransactionCriteria): KeysetOrder {
  const values = {
    transactionDate: sql.ref('t.occurred_at'),
    settlementDate: sql.ref('t.settlement_date'),
    amount: AMOUNT,
    netAmount: NET_AMOUNT,
  };
  return { sort, value: values[splitSort<keyof typeof values>(sort).key], id: sql.ref('t.id') };
}

/** Where a file's columns are stored. A test holds these to what `toTransaction` gives a list. */
export const STORED_COLUMNS: Record<TransactionColumn, string> = {
  merchantId: 'merchants.code',
  merchantName: 'merchants.name',
  outletId: 'outlets.code',
  outletName: 'outlets.name',
  terminalId: 'terminals.code',
  terminalName: 'terminals.name',
  transactionDate: 't.occurred_at',
  settlementDate: 't.settlement_date',
  cardNumber: 't.card_number',
  amount: 't.amount_minor',
  mdr: 't.mdr_minor',
  dccFee: 't.dcc_fee_minor',
  acquirerFee: 't.acquirer_fee_minor',
  netAmount: 't.net_minor',
  currency: 't.currency',
  originalAmount: 't.original_amount_minor',
  originalCurrency: 't.original_currency',
  authorizationCode: 't.authorization_code',
  rrn: 't.rrn',
  type: 't.type',
  entryMode: 't.entry_mode',
  countryCode: 't.country_code',
  cardType: 't.card_type',
  batchNumber: 't.batch_number',
  issuerCountry: 't.issuer_country',
  responseMessage: 't.response_message',
  source: 't.source',
  reference: 't.reference',
};

export function toTransaction(row: TransactionRow): Transaction {
  const decimal = (minor: string, currency = row.currency) => toDecimal(BigInt(minor), currency);

  return {
    id: row.id,
    ...placeOf(row),
    transactionDate: row.occurred_at.toISOString(),
    settlementDate: row.settlement_date,
    cardNumber: row.card_number,
    amount: decimal(row.amount_minor),
    mdr: decimal(row.mdr_minor),
    dccFee: decimal(row.dcc_fee_minor),
    acquirerFee: decimal(row.acquirer_fee_minor),
    netAmount: decimal(row.net_minor),
    currency: row.currency,
    originalAmount:
      row.original_amount_minor &&
      row.original_currency &&
      decimal(row.original_amount_minor, row.original_currency),
    originalCurrency: row.original_currency,
    authorizationCode: row.authorization_code,
    rrn: row.rrn,
    type: row.type,
    entryMode: row.entry_mode,
    countryCode: row.country_code,
    cardType: row.card_type,
    batchNumber: row.batch_number,
    issuerCountry: row.issuer_country,
    responseMessage: row.response_message,
    source: row.source,
    reference: row.reference,
  };
}
