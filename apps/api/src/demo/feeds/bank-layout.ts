import { BYTE_ORDER_MARK, csvLine } from '../../platform/tabular/csv-line';
import type { FeedRow } from '../invented-feed';

const OPERATIONS: Record<string, string> = {
  Sale: 'PUR',
  Refund: 'RFD',
  Chargeback: 'CBK',
  'Chargeback reversal': 'CBR',
};

const dayFirst = (date = '') => date.slice(0, 10).split('-').reverse().join('/');

const COLUMNS: Record<string, (row: FeedRow) => string | undefined> = {
  MID: (row) => row.merchantId,
  'Branch Code': (row) => row.outletId,
  TID: (row) => row.terminalId,
  'Txn Date': (row) => dayFirst(row.transactionDate),
  Time: (row) => row.transactionDate.slice(11),
  'Value Date': (row) => dayFirst(row.settlementDate),
  Operation: ({ type = '' }) => OPERATIONS[type],
  Credit: ({ amount }) => (amount?.startsWith('-') ? '' : amount),
  Debit: ({ amount }) => (amount?.startsWith('-') ? amount.slice(1) : ''),
  Ccy: (row) => row.currency,
  Commission: (row) => row.mdr,
  DCC: (row) => row.dccFee,
  'Acquirer Fee': (row) => row.acquirerFee,
  PAN: (row) => row.cardNumber,
  'Retrieval Ref': (row) => row.rrn,
  Batch: (row) => row.batchNumber,
};

/** A settlement file as some bank's own system might write it, to try the mapping screen on. */
export function fileInBankLayout(rows: FeedRow[]): Buffer {
  const lines = rows.map((row) => Object.values(COLUMNS).map((cellOf) => cellOf(row) ?? ''));
  return Buffer.from(BYTE_ORDER_MARK + [Object.keys(COLUMNS), ...lines].map(csvLine).join(''));
}
