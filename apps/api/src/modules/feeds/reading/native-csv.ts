import { transactionsReport, type TransactionColumn } from '@tajir/contracts';
import { toDecimal, zoneClock, type ZoneClock } from '@tajir/domain';
import { resources } from '@tajir/locales';
import { csvLine } from '../../../platform/tabular/csv-line';
import { guardFormula } from '../../../platform/tabular/formula-guard';
import type { ByteSource } from '../../../platform/tabular/reader/encoding';
import { feesOf, isTransaction, type FeedRow } from './feed-row';
import { readFeed } from './read-feed';
import type { FeedSettings } from './row-reader';

const { columns: HEADERS, choices } = resources.en.reports.transactions;
const WORDS: Record<string, string> = { ...choices.type, ...choices.source };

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

/** Writes a file's transactions in the English export's layout. Reference is the file's own. */
export async function printAsNativeCsv(
  source: ByteSource,
  settings: FeedSettings,
  write: (text: string) => Promise<void>,
): Promise<void> {
  const keys = transactionsReport.columns.map(({ key }) => key);
  const clock = zoneClock(settings.timeZone);
  const lineOf = (row: FeedRow) => csvLine(keys.map((key) => cellOf(row, key, clock)));

  await write(csvLine(keys.map((key) => HEADERS[key])));
  await readFeed(source, settings, {
    onRows: (rows) =>
      write(
        rows
          .filter(({ type }) => isTransaction(type))
          .map(lineOf)
          .join(''),
      ),
  });
}
