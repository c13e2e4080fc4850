import { inflateSync } from 'node:zlib';
import Papa from 'papaparse';
import { expect } from 'vitest';
import * as XLSX from 'xlsx';

/** The rows of a CSV export, each by its headers. */
export const csvRows = (file: Buffer) =>
  Papa.parse(file.toString(), { header: true, skipEmptyLines: true }).data;

/** The rows of each sheet, as SheetJS cells by their headers. */
export function workbookSheets(file: Buffer) {
  const workbook = XLSX.read(file, { dense: true, cellNF: true });
  return workbook.SheetNames.map((name) => {
    const [headers, ...rows] = workbook.Sheets[name]['!data'];
    return rows.map((row) => Object.fromEntries(headers.map(({ v }, index) => [v, row[index]])));
  });
}

function streamsOf(pdf: Buffer) {
  const streams = pdf.toString('latin1').matchAll(/stream\n(.*?)\nendstream/gs);
  return Array.from(streams, ([, raw]) => {
    const bytes = Buffer.from(raw, 'latin1');
    return (bytes[0] === 0x78 ? inflateSync(bytes) : bytes).toString('latin1');
  });
}

/** A reader shows nothing where a page writes in a font that the file does not hold. */
function expectFontsIncluded(pdf: Buffer, streams: string[]) {
  const used = new Set(Array.from(streams.join().matchAll(/(\/F\d+) [\d.]+ Tf/g), ([, id]) => id));
  const missing = [...used].filter((id) => !pdf.includes(`${id} `));
  expect(missing, 'fonts that the PDF lacks').toEqual([]);
}

/** Each piece of text in one of our PDFs: its glyphs from left to right, and what they spell. */
export function pdfTexts(pdf: Buffer) {
  const streams = streamsOf(pdf);
  expectFontsIncluded(pdf, streams);

  const characters = new Map(
    streams
      .filter((stream) => stream.includes('beginbfchar'))
      .flatMap((map) => [...map.split('endcodespacerange')[1].matchAll(/<(\w{4})><(\w{4})>/g)])
      .map(([, glyph, unit]) => [glyph, String.fromCharCode(parseInt(unit, 16))]),
  );

  return streams
    .filter((stream) => stream.includes('> Tj'))
    .flatMap((page) => [...page.matchAll(/\bBT\b(.*?)\bET\b/gs)])
    .map(([, block]) => {
      const glyphs = [...block.matchAll(/<(\w*)> Tj/g)].flatMap(
        ([, hex]) => hex.match(/.{4}/g) ?? [],
      );
      return { glyphs, text: glyphs.map((glyph) => characters.get(glyph)).join('') };
    });
}
