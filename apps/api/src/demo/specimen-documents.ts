import { palettePng } from './palette-png';

// Written by hand: the report renderer takes a worker and a second for each file.

/** One page of plain ASCII lines under a title. */
export function specimenPdf(title: string, lines: string[]): Buffer {
  const quoted = (text: string) => `(${text.replace(/[\\()]/g, '\\$&')})`;
  const page = [
    '0.12 0.26 0.59 rg 0 752 595 90 re f',
    `BT /F1 18 Tf 1 g 56 790 Td ${quoted(title)} Tj ET`,
    `BT /F1 13 Tf 0.1 g 26 TL 56 716 Td ${lines.map((line) => `${quoted(line)} '`).join(' ')} ET`,
    'BT /F1 72 Tf 0.88 g 0.87 0.5 -0.5 0.87 140 300 Tm (SPECIMEN) Tj ET',
  ].join('\n');
  const objects = [
    '<< /Type /Catalog /Pages 2 0 R >>',
    '<< /Type /Pages /Kids [3 0 R] /Count 1 /MediaBox [0 0 595 842] >>',
    '<< /Type /Page /Parent 2 0 R /Contents 4 0 R /Resources << /Font << /F1 5 0 R >> >> >>',
    `<< /Length ${page.length} >>\nstream\n${page}\nendstream`,
    '<< /Type /Font /Subtype /Type1 /BaseFont /Helvetica >>',
  ];

  let body = '%PDF-1.4\n';
  let index = `xref\n0 ${objects.length + 1}\n0000000000 65535 f \n`;
  for (const [position, object] of objects.entries()) {
    index += `${String(body.length).padStart(10, '0')} 00000 n \n`;
    body += `${position + 1} 0 obj\n${object}\nendobj\n`;
  }
  const trailer = `trailer\n<< /Size ${objects.length + 1} /Root 1 0 R >>`;
  return Buffer.from(`${body}${index}${trailer}\nstartxref\n${body.length}\n%%EOF\n`, 'latin1');
}

const CARD = { width: 640, height: 400 };
const PALETTE = ['eef2f8', '1f4396', 'd3dbe8', '8794ab'];
const [PAPER, BAND, PHOTO, INK] = [0, 1, 2, 3];

/** A card with a band, a silhouette and bars where its lines would be. */
function cardColourAt(x: number, y: number): number {
  if (y < 72) return BAND;
  if (x >= 40 && x < 220 && y >= 112 && y < 350) {
    const isFigure = Math.hypot(x - 130, y - 200) < 44 || Math.hypot(x - 130, y - 340) < 80;
    return isFigure ? INK : PHOTO;
  }
  const line = Math.floor((y - 124) / 48);
  const isOnLine = line >= 0 && line < 5 && (y - 124) % 48 < 14;
  return isOnLine && x >= 260 && x < 590 - (line % 3) * 70 ? INK : PAPER;
}

export const specimenIdCard = () => palettePng(CARD, PALETTE, cardColourAt);
