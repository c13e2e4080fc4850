import type { jsPDF } from 'jspdf';
import { lineWriter, placer } from './pdf-page';
import { DIMMED, FONTS, INK, MARGIN } from './pdf-style';
import { wrapText } from './pdf-table';

const STYLES = {
  title: { font: FONTS.strong, size: 22, colour: INK },
  amount: { font: FONTS.strong, size: 20, colour: INK },
  name: { font: FONTS.strong, size: 10.5, colour: INK },
  strong: { font: FONTS.strong, size: 9.5, colour: INK },
  body: { font: FONTS.regular, size: 9.5, colour: INK },
  label: { font: FONTS.regular, size: 9.5, colour: DIMMED },
};
type Style = keyof typeof STYLES;

export const LINE_HEIGHT = 15;
export const GAP = 20;

/** What the parts of a bill draw with. `indent` counts from the edge where reading starts. */
export function penFor(doc: jsPDF, isRightToLeft: boolean) {
  const write = lineWriter(doc, isRightToLeft);
  const fullWidth = doc.internal.pageSize.getWidth() - 2 * MARGIN;
  const lowest = doc.internal.pageSize.getHeight() - MARGIN - 10;

  function use(style: Style) {
    const { font, size, colour } = STYLES[style];
    return doc.setFont(font).setFontSize(size).setTextColor(colour);
  }

  /** Where something of this height can start: here, or at the top of a new page. */
  function roomFor(height: number, top: number): number {
    if (top + height <= lowest) return top;
    doc.addPage();
    return MARGIN;
  }

  /** Writes wrapped text below `top`, and returns where it ends. */
  function paragraph(style: Style, text: string, top: number, indent = 0, width = fullWidth) {
    use(style);
    let y = top;
    for (const line of text.split('\n').flatMap((part) => wrapText(doc, part, width))) {
      y = roomFor(LINE_HEIGHT, y) + LINE_HEIGHT;
      write('start', line, y, indent);
    }
    return y;
  }

  const leftOf = placer(doc, isRightToLeft);
  return { doc, isRightToLeft, fullWidth, use, write, leftOf, roomFor, paragraph };
}

export type Pen = ReturnType<typeof penFor>;
