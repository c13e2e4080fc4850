import { Zip, ZipDeflate } from 'fflate';
import type { Sheet } from './sheet';
import { sheetPath, workbookParts, XML_HEAD } from './xlsx-parts';
import { rowXml, worksheetEnd, worksheetStart } from './xlsx-worksheet';

/** What a sheet can hold, its header included. */
const SHEET_ROWS = 1_048_576;

/** A zip archive that is written one file after another, and read off as it grows. */
function streamingZip() {
  const ready: Uint8Array[] = [];
  const zip = new Zip((error, bytes) => {
    if (error) throw error;
    ready.push(bytes);
  });

  function addFile(path: string) {
    const file = new ZipDeflate(path, { level: 1 });
    zip.add(file);
    return {
      write: (xml: string) => file.push(Buffer.from(xml)),
      end: (xml: string) => file.push(Buffer.from(xml), true),
    };
  }

  return { addFile, end: () => zip.end(), take: () => Buffer.concat(ready.splice(0)) };
}

/**
 * Writes the workbook's XML straight into a zip stream. SheetJS would build it all in memory,
 * close to a gigabyte for 100,000 rows. Rows that do not fit one sheet go on in the next.
 */
export async function* writeXlsx(sheet: Sheet, sheetRows = SHEET_ROWS): AsyncGenerator<Buffer> {
  const zip = streamingZip();

  function startWorksheet(number: number) {
    const file = zip.addFile(sheetPath(number));
    file.write(worksheetStart(sheet));
    return { file, number, lastRow: 1 };
  }

  let current = startWorksheet(1);
  for await (const rows of sheet.batches) {
    let xml = '';
    for (const row of rows) {
      if (current.lastRow === sheetRows) {
        current.file.end(xml + worksheetEnd(sheet, current.lastRow));
        current = startWorksheet(current.number + 1);
        xml = '';
      }
      xml += rowXml(row, ++current.lastRow);
    }
    current.file.write(xml);
    yield zip.take();
  }
  current.file.end(worksheetEnd(sheet, current.lastRow));

  for (const [path, xml] of Object.entries(workbookParts(sheet.title, current.number))) {
    zip.addFile(path).end(XML_HEAD + xml);
  }
  zip.end();
  yield zip.take();
}
