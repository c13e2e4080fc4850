import type { BillDocument } from './bill-document';
import { GAP, LINE_HEIGHT, penFor, type Pen } from './bill-pen';
import { drawBillHeading } from './draw-bill-heading';
import { drawFooters, startPdf } from './pdf-page';
import { RULE } from './pdf-style';
import { drawTable, measureColumns, sum } from './pdf-table';

const CELLS = { fontSize: 9.5, padding: { horizontal: 8, vertical: 7 } };
const NARROWEST_COLUMN = 64;
const SUM_LABEL_WIDTH = 150;
const SUM_HEIGHT = 21;

/** The last column is wide enough for the sums, which line up under it. */
function columnWidths(pen: Pen, { table, sums }: BillDocument): number[] {
  const [, ...needed] = measureColumns(pen.doc, table, CELLS);
  const widestSum = Math.max(...sums.map(({ value }) => pen.use('name').getTextWidth(value)));
  const figures = needed.map((width, index) =>
    Math.max(
      width,
      index === needed.length - 1 ? widestSum + 2 * CELLS.padding.horizontal : NARROWEST_COLUMN,
    ),
  );
  return [pen.fullWidth - sum(figures), ...figures];
}

function drawSums(pen: Pen, { sums }: BillDocument, after: number, columnWidth: number): number {
  const { doc, fullWidth, leftOf } = pen;
  const padding = CELLS.padding.horizontal;
  const width = SUM_LABEL_WIDTH + columnWidth;
  const left = leftOf('end', width);
  const unitsAt = leftOf('end', columnWidth) + columnWidth - padding;

  let y = pen.roomFor(sums.length * SUM_HEIGHT, after);
  sums.forEach(({ label, value, isStrong }, index) => {
    if (isStrong && index > 0) {
      doc.setDrawColor(RULE).setLineWidth(0.6);
      doc.line(left, y, left + width, y);
    }
    y += SUM_HEIGHT;
    pen.use(isStrong ? 'name' : 'label');
    pen.write('start', label, y - 7, fullWidth - width + padding);
    pen.use(isStrong ? 'name' : 'body');
    doc.text(value, unitsAt - doc.getTextWidth(value), y - 7);
  });
  return y;
}

export function drawBillDocument(bill: BillDocument): ArrayBuffer {
  const { isRightToLeft } = bill;
  const doc = startPdf(bill.title, bill.issuer.name);
  const pen = penFor(doc, isRightToLeft);

  const top = drawBillHeading(pen, bill) + GAP;
  const widths = columnWidths(pen, bill);
  let y = drawTable(doc, bill.table, { top, widths, isRightToLeft }, CELLS);
  y = drawSums(pen, bill, y + 6, widths.at(-1) ?? 0);

  for (const { label, value } of bill.notes) {
    y = pen.paragraph('strong', label, pen.roomFor(2 * LINE_HEIGHT, y + 10));
    y = pen.paragraph('body', value, y);
  }
  drawFooters(doc, bill.footer, isRightToLeft);
  return doc.output('arraybuffer');
}
