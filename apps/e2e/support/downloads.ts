import type { Page } from '@playwright/test';
import { readFile } from 'node:fs/promises';
import { inflateSync } from 'node:zlib';
import Papa from 'papaparse';
import { read, utils } from 'xlsx';
import { inAnyLanguage } from './words';

/** Picks a format from the export menu, in any language, and answers with the saved file. */
export async function exportAs(page: Page, format: 'CSV' | 'XLSX' | 'PDF') {
  await page.getByRole('button', { name: inAnyLanguage('Export') }).click();
  const saving = page.waitForEvent('download');
  await page.getByRole('menuitem', { name: format }).click();
  return readFile(await (await saving).path());
}

export const csvRows = (file: Buffer) =>
  Papa.parse<Record<string, string>>(file.toString(), { header: true, skipEmptyLines: true }).data;

export const xlsxRows = (file: Buffer) =>
  utils.sheet_to_json<Record<string, unknown>>(Object.values(read(file).Sheets)[0]);

/** A row's cell under a header that is named in English, whatever the file's language. */
export const cellOf = (row: Record<string, unknown>, header: string) =>
  Object.entries(row).find(([key]) => inAnyLanguage(header).test(key))?.[1];

/** Each run of text that one of our PDFs draws. A cell of Latin text is one run. */
export function pdfTexts(file: Buffer) {
  const streams = Array.from(
    file.toString('latin1').matchAll(/(FlateDecode[^>]*>>\s*)?stream\n(.*?)\nendstream/gs),
    ([, isPacked, body]) =>
      isPacked ? inflateSync(Buffer.from(body, 'latin1')).toString('latin1') : body,
  ).join('\n');

  const letters = new Map(
    Array.from(streams.matchAll(/^<(\w{4})><(\w{4})>$/gm), ([, glyph, code]) => [
      glyph,
      String.fromCharCode(parseInt(code, 16)),
    ]),
  );
  return Array.from(streams.matchAll(/<(\w+)> Tj/g), ([, glyphs]) =>
    glyphs.replace(/\w{4}/g, (glyph) => letters.get(glyph)),
  );
}
