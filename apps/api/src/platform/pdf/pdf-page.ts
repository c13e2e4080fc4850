import regularFont from '@expo-google-fonts/vazirmatn/400Regular/Vazirmatn_400Regular.ttf';
import strongFont from '@expo-google-fonts/vazirmatn/600SemiBold/Vazirmatn_600SemiBold.ttf';
import { jsPDF } from 'jspdf';
import { DIMMED, FONTS, MARGIN } from './pdf-style';
import { installShapedFont } from './shaped-font';

/** An upright A4 page, with our fonts. */
export function startPdf(title: string, author: string): jsPDF {
  const doc = new jsPDF({ unit: 'pt', compress: true, putOnlyUsedFonts: true });
  installShapedFont(doc, FONTS.regular, regularFont);
  installShapedFont(doc, FONTS.strong, strongFont);
  return doc.setProperties({ title, author });
}

export type Edge = 'start' | 'end';

/** Finds the left of something that is placed from the edge where reading starts, or ends. */
export function placer(doc: jsPDF, isRightToLeft: boolean) {
  return (edge: Edge, width: number, indent = 0) => {
    const inset = MARGIN + indent;
    const isFromRight = (edge === 'start') === isRightToLeft;
    return isFromRight ? doc.internal.pageSize.getWidth() - inset - width : inset;
  };
}

export function lineWriter(doc: jsPDF, isRightToLeft: boolean) {
  const leftOf = placer(doc, isRightToLeft);
  return (edge: Edge, text: string, y: number, indent = 0) => {
    doc.text(text, leftOf(edge, doc.getTextWidth(text), indent), y);
  };
}

export function drawFooters(doc: jsPDF, text: string, isRightToLeft: boolean): void {
  const write = lineWriter(doc, isRightToLeft);
  const pages = doc.getNumberOfPages();
  for (let page = 1; page <= pages; page++) {
    doc.setPage(page).setFont(FONTS.regular).setFontSize(7.5).setTextColor(DIMMED);
    const y = doc.internal.pageSize.getHeight() - MARGIN + 10;
    write('start', text, y);
    write('end', `${page} / ${pages}`, y);
  }
}
