import { isNumeric, partsOfNet, type CurrencyTotal } from '@tajir/contracts';
import { formatAmount, formatQuantity, inSentenceCase, type Language } from '@tajir/domain';
import type { PdfTable } from '../../../platform/pdf/table-document';
import type { Cell, Sheet } from '../../../platform/tabular/writer/sheet';
import { translatorFor } from '../../../platform/translate';
import type { ReportLayout } from './report-sheet';

const TO_THE_SECOND = 'YYYY-MM-DD HH:mm:ss'.length;

function printedText(cell: Cell): string {
  switch (cell?.kind) {
    case undefined:
      return '';
    case 'amount':
      return formatAmount(cell.value, cell.currency);
    case 'count':
      return BigInt(cell.value).toLocaleString('en');
    case 'quantity':
      return formatQuantity(cell.value);
    case 'dateTime':
      return cell.value.slice(0, TO_THE_SECOND);
    case 'day':
      return cell.value;
    case 'text':
      return cell.value.replace(/[\s\p{Cc}]+/gu, ' ');
  }
}

export async function printedRows(layout: ReportLayout, sheet: Sheet): Promise<PdfTable> {
  const rows: string[][] = [];
  for await (const batch of sheet.batches) rows.push(...batch.map((row) => row.map(printedText)));

  const isPrinted = layout.columns.map(
    ({ isOmittedIfZero }, index) =>
      !isOmittedIfZero || rows.some((row) => /[1-9]/.test(row[index] ?? '')),
  );
  const printed = <Item>(items: Item[]) => items.filter((_, index) => isPrinted[index]);

  const columns = printed(layout.columns).map(({ key, type }) => ({
    header: inSentenceCase(layout.words.header(key)),
    isNumeric: isNumeric(type),
  }));
  return { columns, rows: rows.map(printed) };
}

/** A total's cells, each with the name of its header. */
function totalCells(total: CurrencyTotal, hasNoFees: boolean) {
  const { currency, rows, litres, net } = total;
  const amounts = hasNoFees
    ? [['total', net] as const]
    : [...partsOfNet(total), ['net', net] as const];
  return [
    { name: 'currency', text: currency } as const,
    { name: 'rows', text: rows.toLocaleString('en') } as const,
    ...(litres ? [{ name: 'litres', text: formatQuantity(litres) } as const] : []),
    ...amounts.map(([name, amount]) => ({ name, text: formatAmount(amount, currency) })),
  ];
}

export function printedTotals(
  totals: CurrencyTotal[],
  language: Language,
  hasNoFees = false,
): PdfTable {
  const t = translatorFor(language);
  const rows = totals.map((total) => totalCells(total, hasNoFees));

  return {
    columns: (rows[0] ?? []).map(({ name }) => ({
      header: t(`downloads.totals.${name}`),
      isNumeric: name !== 'currency',
    })),
    rows: rows.map((cells) => cells.map(({ text }) => text)),
  };
}
