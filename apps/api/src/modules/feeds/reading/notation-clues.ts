import type { DecimalMark, ImportProfile } from '@tajir/contracts';
import { parseAmount } from '@tajir/domain';
import type { NotationClues } from '../../../platform/tabular/reader/notation';
import { readDecimal } from '../../../platform/tabular/reader/number-cell';
import type { TableRow } from '../../../platform/tabular/reader/open-table';
import type { BoundAmount, Layout } from './layout';

/** A figure is only in doubt when three digits follow its mark, so this holds either reading. */
const THREE_DECIMALS = 'IQD';

export function sumOf(
  source: BoundAmount | undefined,
  { cells }: TableRow,
  mark: DecimalMark,
): bigint {
  const total = (columns: number[] = []) =>
    columns.reduce((sum, column) => {
      const amount = parseAmount(readDecimal(cells[column] ?? '', mark) ?? '', THREE_DECIMALS);
      return amount.ok ? sum + amount.minor : sum;
    }, 0n);
  return total(source?.add) - total(source?.subtract);
}

/** Where a file's dates and amounts are. `58.000 − 580 = 57.420` shows what its points mean. */
export function notationClues({ texts, amounts }: Layout, profile: ImportProfile): NotationClues {
  return {
    dateOrder: profile.dateOrder,
    decimalMark: profile.decimalMark,
    dateColumns: [texts.transactionDate, texts.settlementDate, texts.postingDate].flatMap(
      (each) => each?.columns ?? [],
    ),
    amountColumns: Object.values(amounts).flatMap(({ add, subtract }) => [...add, ...subtract]),

    addsUp(row, mark) {
      const { amount, netAmount, mdr, dccFee, acquirerFee } = amounts;
      const sum = (source: BoundAmount | undefined) => sumOf(source, row, mark);
      if (!amount || !netAmount) return false;
      return sum(amount) - sum(mdr) - sum(dccFee) - sum(acquirerFee) === sum(netAmount);
    },
  };
}
