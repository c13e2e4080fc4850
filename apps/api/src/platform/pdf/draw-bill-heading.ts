import { inkOn } from '@tajir/domain';
import { create as createQrCode } from 'qrcode';
import type { BillDocument, BillTone } from './bill-document';
import { GAP, LINE_HEIGHT, type Pen } from './bill-pen';
import { fitLogo } from './pdf-logo';
import { DIMMED, SHADE } from './pdf-style';
import { wrapText } from './pdf-table';

const BAND_HEIGHT = 58;
const LOGO_SIDE = 32;
const LABEL_WIDTH = 105;
const PADDING = 16;
const QR_SIDE = 92;
/** The blank border that scanners need, in modules. */
const QUIET_ZONE = 4;

const TONES: Record<BillTone, { fill: string; ink: string }> = {
  good: { fill: '#dff5e9', ink: '#12683f' },
  waiting: { fill: '#fdf0d5', ink: '#7d4e05' },
  ended: { fill: SHADE, ink: DIMMED },
};

/** Returns the width that it took, which is none for a picture that cannot be read. */
function drawLogo({ doc, leftOf }: Pen, logo: string): number {
  const size = fitLogo(doc, logo, LOGO_SIDE - 6);
  if (!size) return 0;

  const plate = size.width + 6;
  const [left, top] = [leftOf('start', plate), (BAND_HEIGHT - LOGO_SIDE) / 2];
  doc.setFillColor('#ffffff').roundedRect(left, top, plate, LOGO_SIDE, 5, 5, 'F');
  doc.addImage(logo, left + 3, (BAND_HEIGHT - size.height) / 2, size.width, size.height);
  return plate + 10;
}

function drawBand(pen: Pen, { name, colour, logo }: BillDocument['issuer']) {
  const { doc } = pen;
  doc.setFillColor(colour).rect(0, 0, doc.internal.pageSize.getWidth(), BAND_HEIGHT, 'F');
  const indent = logo ? drawLogo(pen, logo) : 0;
  pen.use('name').setFontSize(13).setTextColor(inkOn(colour));
  pen.write('start', name, BAND_HEIGHT / 2 + 4, indent);
}

type Heading = Pick<BillDocument, 'issuer' | 'title'> & Partial<Pick<BillDocument, 'status'>>;

function drawTitle(pen: Pen, { title, status }: Heading, y: number) {
  pen.use('title');
  pen.write('start', title, y);
  if (!status) return;

  const { fill, ink } = TONES[status.tone];
  const width = pen.use('strong').getTextWidth(status.label) + 22;
  pen.doc.setFillColor(fill).roundedRect(pen.leftOf('end', width), y - 18, width, 22, 11, 11, 'F');
  pen.doc.setTextColor(ink);
  pen.write('end', status.label, y - 4, 11);
}

/** The institution's band and the title. Returns where they end. */
export function drawLetterhead(pen: Pen, heading: Heading): number {
  const y = BAND_HEIGHT + 46;
  drawBand(pen, heading.issuer);
  drawTitle(pen, heading, y);
  return y;
}

function drawParties(pen: Pen, { parties }: BillDocument, top: number): number {
  const width = pen.fullWidth / 2 - GAP;
  const bottoms = parties.map(({ heading, name, lines }, column) => {
    const indent = (column * pen.fullWidth) / 2;
    let y = pen.paragraph('label', heading, top, indent, width);
    y = pen.paragraph('name', name, y + 2, indent, width);
    for (const line of lines) y = pen.paragraph('body', line, y, indent, width);
    return y;
  });
  return Math.max(top, ...bottoms);
}

function drawQrCode({ doc }: Pen, url: string, left: number, top: number) {
  const { size, data } = createQrCode(url).modules;
  const step = QR_SIDE / (size + 2 * QUIET_ZONE);
  doc.setFillColor('#ffffff').roundedRect(left, top, QR_SIDE, QR_SIDE, 4, 4, 'F');
  data.forEach((isDark, index) => {
    const [column, row] = [(index % size) + QUIET_ZONE, Math.floor(index / size) + QUIET_ZONE];
    if (isDark) doc.rect(left + column * step, top + row * step, step, step, null);
  });
  // Filled as one shape, so that no viewer shows seams between the modules.
  doc.setFillColor('#000000').fill();
}

function drawHeadline(pen: Pen, { headline }: BillDocument, after: number): number {
  const { doc, fullWidth, leftOf } = pen;
  const { label, value, text, url } = headline;
  const width = fullWidth - 2 * PADDING - (url ? QR_SIDE + PADDING : 0);
  pen.use('body');
  const lines = [text, url].flatMap((part) => (part ? wrapText(doc, part, width) : []));
  const height = Math.max(70 + lines.length * LINE_HEIGHT, url ? QR_SIDE + 20 : 0);
  const top = pen.roomFor(height, after);
  doc
    .setFillColor(SHADE)
    .roundedRect(leftOf('start', fullWidth), top, fullWidth, height, 8, 8, 'F');

  let y = pen.paragraph('label', label, top + 9, PADDING, width);
  y = pen.paragraph('amount', value, y + 11, PADDING, width) + 6;
  if (text) y = pen.paragraph('label', text, y, PADDING, width);
  if (url) {
    pen.paragraph('body', url, y, PADDING, width);
    drawQrCode(pen, url, leftOf('end', QR_SIDE, 10), top + (height - QR_SIDE) / 2);
    doc.link(leftOf('start', fullWidth), top, fullWidth, height, { url });
  }
  return top + height;
}

/** All that comes before the table. Returns where it ends. */
export function drawBillHeading(pen: Pen, bill: BillDocument): number {
  let y = drawLetterhead(pen, bill) + 10;
  for (const { label, value } of bill.facts) {
    pen.paragraph('label', label, y);
    y = pen.paragraph('body', value, y, LABEL_WIDTH, pen.fullWidth - LABEL_WIDTH);
  }
  y = drawParties(pen, bill, y + GAP - 4);
  return drawHeadline(pen, bill, y + GAP);
}
