import type { jsPDF } from 'jspdf';
import { autoTable } from 'jspdf-autotable';
import { FONTS, INK, MARGIN, RULE, SHADE } from './pdf-style';
import type { PdfTable } from './table-document';

const DENSE_CELLS = { fontSize: 8, padding: { horizontal: 5, vertical: 4.5 } };
/** Longer text wraps. */
const WIDEST_TEXT = 200;

/** An isolated amount or phone number counts as one word, whatever spaces it holds. */
const WORDS = /(?:\u2066[^\u2069]{1,40}\u2069|[^ ])+/g;
const STARTS_IN_ARABIC = /^\P{L}*\p{Script=Arabic}/u;

/** Breaks between words. jsPDF's own measures each letter unjoined, and so breaks too early. */
export function wrapText(doc: jsPDF, text: string, width: number): string[] {
  const fits = (line: string) => doc.getTextWidth(line) <= width + 0.5;
  if (fits(text)) return [text];

  const lines: string[] = [];
  for (const word of text.match(WORDS) ?? []) {
    const joined = lines.length > 0 && `${lines.at(-1)} ${word}`;
    if (joined && fits(joined)) lines[lines.length - 1] = joined;
    else lines.push(...(fits(word) ? [word] : (doc.splitTextToSize(word, width) as string[])));
  }
  // Each line is shaped alone, and one that starts with a Latin word would turn round.
  return STARTS_IN_ARABIC.test(text) ? lines.map((line) => `\u200f${line}`) : lines;
}

/** The width that each column needs, in points. */
export function measureColumns(
  doc: jsPDF,
  { columns, rows }: PdfTable,
  cells = DENSE_CELLS,
): number[] {
  doc.setFontSize(cells.fontSize);
  return columns.map(({ header }, index) => {
    let widest = doc.setFont(FONTS.strong).getTextWidth(header);
    doc.setFont(FONTS.regular);
    for (const text of new Set(rows.map((row) => row[index] ?? ''))) {
      widest = Math.max(widest, Math.min(doc.getTextWidth(text), WIDEST_TEXT));
    }
    return widest + 2 * cells.padding.horizontal;
  });
}

export const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

interface Placement {
  top: number;
  /** What each column needs. They are stretched alike to fill the page. */
  widths: number[];
  isRightToLeft: boolean;
}

/** Draws a table across as many pages as it takes, and returns where it ends. */
export function drawTable(
  doc: jsPDF,
  table: PdfTable,
  placement: Placement,
  cells = DENSE_CELLS,
): number {
  const { top, widths, isRightToLeft } = placement;
  const inPageOrder = <Item>(items: Item[]) => (isRightToLeft ? items.toReversed() : items);
  const spare = (doc.internal.pageSize.getWidth() - 2 * MARGIN - sum(widths)) / widths.length;

  const columnStyles = inPageOrder(
    table.columns.map(({ isNumeric }, index) => ({
      cellWidth: (widths[index] ?? 0) + spare,
      // Digits read left to right in Arabic too, so their units are always on the right.
      halign: isNumeric || isRightToLeft ? ('right' as const) : ('left' as const),
    })),
  );

  let bottom = top;
  autoTable(doc, {
    startY: top,
    margin: { top: MARGIN, left: MARGIN, right: MARGIN, bottom: MARGIN + 10 },
    theme: 'plain',
    rowPageBreak: 'avoid',
    head: [
      inPageOrder(table.columns).map(({ header }, index) => ({
        content: header,
        styles: columnStyles[index],
      })),
    ],
    body: table.rows.map(inPageOrder),
    columnStyles: Object.fromEntries(columnStyles.entries()),
    styles: {
      font: FONTS.regular,
      fontSize: cells.fontSize,
      textColor: INK,
      cellPadding: cells.padding,
      lineColor: RULE,
      lineWidth: { bottom: 0.4 },
      overflow: (text, width) => wrapText(doc, [text].flat().join(' '), width),
    },
    headStyles: { font: FONTS.strong, fontStyle: 'normal', fillColor: SHADE },
    didDrawPage: ({ cursor }) => {
      bottom = cursor?.y ?? bottom;
    },
  });
  return bottom;
}
