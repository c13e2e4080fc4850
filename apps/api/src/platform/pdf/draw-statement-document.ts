import { GAP, penFor, type Pen } from './bill-pen';
import { drawLetterhead } from './draw-bill-heading';
import { drawFooters, startPdf } from './pdf-page';
import { RULE, SHADE } from './pdf-style';
import { drawTable, measureColumns, sum } from './pdf-table';
import type { StatementDocument } from './statement-document';

const SUMS_WIDTH = 240;
const SUM_HEIGHT = 18;
const PADDING = 12;
const LABEL_WIDTH = 80;
const GUTTER = 6;

function drawFacts(pen: Pen, { merchantName, facts }: StatementDocument, top: number): number {
  const width = pen.fullWidth - SUMS_WIDTH - GAP;
  let y = pen.paragraph('name', merchantName, top + 6, 0, width) + 6;
  for (const { label, value } of facts) {
    pen.paragraph('label', label, y);
    y = pen.paragraph('body', value, y, LABEL_WIDTH, width - LABEL_WIDTH) + 3;
  }
  return y;
}

function drawSums(pen: Pen, { sums }: StatementDocument, top: number): number {
  const { doc } = pen;
  const height = sums.length * SUM_HEIGHT + 2 * PADDING;
  const left = pen.leftOf('end', SUMS_WIDTH);
  doc.setFillColor(SHADE).roundedRect(left, top, SUMS_WIDTH, height, 8, 8, 'F');

  // Digits read left to right in Arabic too, so their units are always on the right.
  const widest = Math.max(...sums.map(({ value }) => pen.use('strong').getTextWidth(value)));
  const unitsAt = pen.leftOf('end', widest, PADDING) + widest;

  let y = top + PADDING - 4;
  sums.forEach(({ label, value, isStrong }, index) => {
    if (index === sums.length - 1) {
      doc.setDrawColor(RULE).setLineWidth(0.8);
      doc.line(left + PADDING, y + 4, left + SUMS_WIDTH - PADDING, y + 4);
      y += 7;
    }
    y += SUM_HEIGHT;
    pen.use(isStrong ? 'strong' : 'label');
    pen.write('start', label, y - 5, pen.fullWidth - SUMS_WIDTH + PADDING);
    pen.use(isStrong ? 'strong' : 'body');
    doc.text(value, unitsAt - doc.getTextWidth(value), y - 5);
  });
  return top + height;
}

function columnWidths({ doc, fullWidth }: Pen, { table }: StatementDocument): number[] {
  const [day = 0, , ...figures] = measureColumns(doc, table).map((width) => width + GUTTER);
  return [day, fullWidth - day - sum(figures), ...figures];
}

export function drawStatementDocument(statement: StatementDocument): ArrayBuffer {
  const { isRightToLeft } = statement;
  const doc = startPdf(statement.title, statement.issuer.name);
  const pen = penFor(doc, isRightToLeft);

  const below = drawLetterhead(pen, statement) + GAP;
  const top = Math.max(drawFacts(pen, statement, below), drawSums(pen, statement, below)) + GAP;
  const widths = columnWidths(pen, statement);
  const bottom = drawTable(doc, statement.table, { top, widths, isRightToLeft });

  pen.paragraph('label', statement.note, bottom + 8);
  drawFooters(doc, statement.footer, isRightToLeft);
  return doc.output('arraybuffer');
}
