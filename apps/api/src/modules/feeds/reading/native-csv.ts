import { transactionsReport, type TransactionColumn } from '@tajir/contracts';
import { toDecimal, type ZoneClock } from '@tajir/domain';
import { resources } from '@tajir/locales';
import { csvLine } from '../../../platform/tabular/csv-line';
import { guardFormula } from '../../../platform/tabular/formula-guard';
import { feesOf, type FeedRow } from './feed-row';

const { columns: HEADERS, choices } = resources.en.reports.transactions;
const WORDS: Record<string, string> = { ...choices.type, ...choices.source };

export const NATIVE_HEADER_LINE = csvLine(transactionsReport.columns.map(({ key }) => HEADERS[key]));

function cellOf(row: FeedRow, key: TransactionColumn, clock: ZoneClock): string {
  switch (key) {
    case 'transactionDate':
      return clock.toWallTime(row.transactionDate);
    case 'amount':
    case 'mdr':
    case 'dccFee':
    case 'acquirerFee':
      return toDecimal(row[key], row.currency);
    case 'netAmount':
      return toDecimal(row.amount - feesOf(row), row.currency);
    case 'originalAmount':
      if (row.originalAmount === null || row.originalCurrency === null) return '';
      return toDecimal(row.originalAmount, row.originalCurrency);
    case 'type':
    case 'source':
      return WORDS[row[key] ?? ''] ?? '';
    default:
      return guardFormula(row[key] ?? '');
  }
}

/** A transaction as the English export writes it. Its Reference is empty if its file gave none. */
export function nativeLine(row: FeedRow, clock: ZoneClock): string {
  return csvLine(transactionsReport.columns.map(({ key }) => cellOf(row, key, clock)));
}
