import type { Page } from '@playwright/test';

/** A blank page, padded with a comment to at least `bytes`. */
export function pdfFile(name: string, bytes = 0) {
  const lines = [
    '%PDF-1.4',
    `%${' '.repeat(bytes)}`,
    '1 0 obj << /Type /Catalog /Pages 2 0 R >> endobj',
    '2 0 obj << /Type /Pages /Kids [3 0 R] /Count 1 >> endobj',
    '3 0 obj << /Type /Page /Parent 2 0 R /MediaBox [0 0 595 842] >> endobj',
    'trailer << /Root 1 0 R >>',
    '%%EOF',
  ];
  return { name, mimeType: 'application/pdf', buffer: Buffer.from(lines.join('\n')) };
}

/** An Exif segment whose one tag says to turn the picture a quarter clockwise. */
const TURN_CLOCKWISE = Buffer.from(
  'ffe10022457869660000' + '4d4d002a00000008' + '0001' + '011200030000000100060000' + '00000000',
  'hex',
);

/** As from a phone held upright: 4,000 by 3,000 grainy pixels, tagged to be shown 3,000 by 4,000. */
export async function largePhoto(page: Page, name: string) {
  const dataUrl = await page.evaluate(() => {
    const canvas = Object.assign(document.createElement('canvas'), { width: 4000, height: 3000 });
    const grain = new ImageData(4000, 250);
    for (let index = 0; index < grain.data.length; index += 1) {
      grain.data[index] = index % 4 === 3 ? 255 : 200 + (Math.imul(index, index * 7919) >>> 28);
    }
    for (let top = 0; top < 3000; top += 250) canvas.getContext('2d').putImageData(grain, 0, top);
    return canvas.toDataURL('image/jpeg', 0.97);
  });
  const jpeg = Buffer.from(dataUrl.split(',')[1], 'base64');
  const buffer = Buffer.concat([jpeg.subarray(0, 2), TURN_CLOCKWISE, jpeg.subarray(2)]);
  return { name, mimeType: 'image/jpeg', buffer };
}
