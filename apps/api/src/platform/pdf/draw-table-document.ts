import { isLight } from '@tajir/domain';
import type { jsPDF } from 'jspdf';
import { fitLogo } from './pdf-logo';
import { drawFooters, lineWriter, placer, startPdf } from './pdf-page';
import { A4_LANDSCAPE, DIMMED, FONTS, INK, MARGIN } from './pdf-style';
import { drawTable, measureColumns, sum, wrapText } from './pdf-table';
import type { TableDocument } from './table-document';

const LABEL_WIDTH = 90;
const LINE_HEIGHT = 14;
const GAP = 14;
const LOGO_HEIGHT = 22;

/** Returns the width that it took. */
function drawLogo(doc: jsPDF, { logo, isRightToLeft }: TableDocument, middle: number): number {
  const size = logo && fitLogo(doc, logo, LOGO_HEIGHT);
  if (!size) return 0;
  const left = placer(doc, isRightToLeft)('end', size.width);
  doc.addImage(logo, left, middle - size.height / 2, size.width, size.height);
  return size.width + 8;
}

function drawHeading(doc: jsPDF, document: TableDocument): number {
  const write = lineWriter(doc, document.isRightToLeft);
  const valueWidth = doc.internal.pageSize.getWidth() - 2 * MARGIN - LABEL_WIDTH;
  let y = MARGIN + 14;

  doc.setFont(FONTS.strong).setFontSize(18).setTextColor(INK);
  write('start', document.title, y);
  const { colour } = document;
  // A light colour cannot be read on paper.
  doc.setFontSize(11).setTextColor(colour && !isLight(colour) ? colour : INK);
  write('end', document.issuer, y, drawLogo(doc, document, y - 4));

  y += 10;
  doc.setFont(FONTS.regular).setFontSize(9);
  for (const { label, value } of document.facts) {
    doc.setTextColor(DIMMED);
    write('start', label, y + LINE_HEIGHT);
    doc.setTextColor(INK);
    for (const line of wrapText(doc, value, valueWidth)) {
      y += LINE_HEIGHT;
      write('start', line, y, LABEL_WIDTH);
    }
  }
  return y;
}

export function drawTableDocument(document: TableDocument): ArrayBuffer {
  const { isRightToLeft, totals, table } = document;
  const doc = startPdf(document.title, document.issuer);

  // Columns that A4 cannot hold get a larger page of the same shape, which printers scale to fit.
  const widths = measureColumns(doc, table);
  const scale = Math.max(1, (sum(widths) + 2 * MARGIN) / A4_LANDSCAPE.width);
  doc.addPage([A4_LANDSCAPE.width * scale, A4_LANDSCAPE.height * scale], 'landscape').deletePage(1);

  let top = drawHeading(doc, document) + GAP;
  if (totals) {
    top = drawTable(doc, totals, { top, widths: measureColumns(doc, totals), isRightToLeft }) + GAP;
  }
  drawTable(doc, table, { top, widths, isRightToLeft });
  drawFooters(doc, document.issuer, isRightToLeft);
  return doc.output('arraybuffer');
}
