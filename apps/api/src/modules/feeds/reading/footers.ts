import { DECIMAL_MARKS } from '@tajir/contracts';
import { foldForSearch } from '@tajir/domain';
import type { Table, TableRow } from '../../../platform/tabular/reader/open-table';
import { isBlank } from '../../../platform/tabular/reader/text-cell';
import type { Layout } from './layout';
import { sumOf } from './notation-clues';

const DIGIT = /\p{Nd}/u;
const TOTAL_WORD = /(?<!\p{L})(?:(?:sub)?totals?|(?:ال)?مجموع|(?:ال)?اجمالي)(?!\p{L})/u;
const BALANCE_WORDS =
  /(?:opening|closing|previous) balance|(?:brought|carried) forward|رصيد (?:ال)?(?:افتتاحي|ختامي|سابق|مدور)/;
/** A caption or two, or three signatures. More may be what is left of a row. */
const MAX_WORDS_CELLS = 3;

/**
 * Passes over lines that only a feed can tell from its rows, each of which has a date and money:
 * signatures, counts, a statement's balances, and totals that are labelled oddly or not at all.
 */
export function withoutFooters(table: Table, { texts, amounts }: Layout): Table {
  const money = amounts.amount ?? amounts.netAmount;
  const dateColumns = [texts.transactionDate, texts.settlementDate].flatMap(
    (each) => each?.columns ?? [],
  );
  if (!money || dateColumns.length === 0) return table;

  const amountColumns = Object.values(amounts).flatMap(({ add, subtract }) => [
    ...add,
    ...subtract,
  ]);
  const hasFigureIn = (columns: number[], { cells }: TableRow) =>
    columns.some((column) => DIGIT.test(cells[column] ?? ''));
  const isDated = (row: TableRow) => hasFigureIn(dateColumns, row);

  /** Of the dated rows, under each decimal mark. It takes a pass of its own, so only on demand. */
  let sums: Promise<bigint[]> | undefined;
  async function addUp(): Promise<bigint[]> {
    let totals = DECIMAL_MARKS.map(() => 0n);
    for await (const { rows } of table.batches()) {
      for (const row of rows.filter(isDated)) {
        totals = DECIMAL_MARKS.map((mark, at) => (totals[at] ?? 0n) + sumOf(money, row, mark));
      }
    }
    return totals;
  }

  const isBalance = (row: TableRow) =>
    !hasFigureIn(amountColumns, row) && BALANCE_WORDS.test(foldForSearch(row.cells.join(' ')));

  async function isFooter(row: TableRow): Promise<boolean> {
    const words = row.cells.filter((cell, at) => !isBlank(cell) && !amountColumns.includes(at));
    const hasType = texts.type?.columns.some((column) => !isBlank(row.cells[column] ?? ''));
    if (words.length > MAX_WORDS_CELLS) return false;
    if (!hasFigureIn(amountColumns, row)) return words.some((cell) => /\p{L}/u.test(cell));
    if (hasType) return false;
    if (words.some((cell) => TOTAL_WORD.test(foldForSearch(cell)))) return true;

    const totals = await (sums ??= addUp());
    return DECIMAL_MARKS.some((mark, at) => totals[at] && totals[at] === sumOf(money, row, mark));
  }

  return {
    ...table,
    async *batches() {
      for await (const batch of table.batches()) {
        const footers = new Set<TableRow>();
        for (const row of batch.rows) {
          if (isBalance(row) || (!isDated(row) && (await isFooter(row)))) footers.add(row);
        }
        yield {
          ...batch,
          rows: batch.rows.filter((row) => !footers.has(row)),
          skipped: [...batch.skipped, ...footers].sort((a, b) => a.number - b.number),
        };
      }
    },
  };
}
