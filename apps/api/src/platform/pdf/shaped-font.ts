import { create, type Font } from 'fontkit';
import type { jsPDF } from 'jspdf';
import { shapeLine, type PlacedGlyph } from './shape-line';

/** What jsPDF keeps about an embedded font. This is not its public API, so its version is pinned. */
interface EmbeddedFont {
  glyIdsUsed: number[];
  toUnicode: Record<number, number>;
  Unicode: { widths: (number | number[])[] };
}

const isAscii = (text: string) => /^[ -~]*$/.test(text);

/** PDF has no notation for exponents, and needs no more precision than this. */
const pdfNumber = (value: number) => Math.round(value * 1000) / 1000;

function includeGlyph(embedded: EmbeddedFont, { id, width, codePoint }: PlacedGlyph) {
  if (embedded.Unicode.widths.includes(id)) return;
  embedded.glyIdsUsed.push(id);
  embedded.Unicode.widths.push(id, [Math.round(width * 1000)]);
  embedded.toUnicode[id] = codePoint;
}

function drawGlyphs(doc: jsPDF, lines: PlacedGlyph[][], x: number, y: number) {
  const { id, metadata } = doc.getFont() as { id: unknown; metadata: EmbeddedFont };
  const size = doc.getFontSize();
  const { scaleFactor, pageSize } = doc.internal;
  const colour = Array.from(Buffer.from(doc.getTextColor().slice(1), 'hex'), (channel) =>
    pdfNumber(channel / 255),
  );

  const operators = [`q BT /${String(id)} ${size} Tf ${colour.join(' ')} rg`];
  lines.forEach((glyphs, lineIndex) => {
    const baseline =
      (pageSize.getHeight() - y) * scaleFactor - lineIndex * size * doc.getLineHeightFactor();
    let pen = x * scaleFactor;
    for (const glyph of glyphs) {
      includeGlyph(metadata, glyph);
      const left = pdfNumber(pen + glyph.xOffset * size);
      const bottom = pdfNumber(baseline + glyph.yOffset * size);
      operators.push(`1 0 0 1 ${left} ${bottom} Tm <${glyph.id.toString(16).padStart(4, '0')}> Tj`);
      pen += glyph.advance * size;
    }
  });
  operators.push('ET Q');

  (doc.internal as unknown as { write(content: string): void }).write(operators.join('\n'));
}

/**
 * Embeds a font, and makes `doc.text` join and reorder Arabic script in it, which jsPDF alone
 * draws backwards. Such text is always drawn from its left edge: `align` has no effect on it.
 */
export function installShapedFont(doc: jsPDF, name: string, ttf: Uint8Array): void {
  doc.addFileToVFS(name, Buffer.from(ttf).toString('latin1'));
  doc.addFont(name, name, 'normal');
  // jsPDF leaves out a font that it has not itself written with, as when all the text is Arabic.
  doc.setFont(name).text(' ', 0, 0);

  const font = create(ttf) as Font;
  const shaped = new Map<string, PlacedGlyph[]>();
  function shape(line: string) {
    const glyphs = shaped.get(line) ?? shapeLine(font, line);
    shaped.set(line, glyphs);
    return glyphs;
  }
  const needsShaping = (text: string) => doc.getFont().fontName === name && !isAscii(text);

  const plainWidth = doc.getStringUnitWidth.bind(doc);
  doc.getStringUnitWidth = (text, options) =>
    needsShaping(text)
      ? shape(text).reduce((width, { advance }) => width + advance, 0)
      : plainWidth(text, options);

  const plainText = doc.text.bind(doc);
  doc.text = (text, x, y, options) => {
    const lines = [text].flat();
    if (!lines.some(needsShaping)) return plainText(text, x, y, options);
    drawGlyphs(doc, lines.map(shape), x, y);
    return doc;
  };
}
