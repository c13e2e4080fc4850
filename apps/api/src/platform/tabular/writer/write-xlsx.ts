import type { Sheet } from './sheet';
import { streamingZip } from './streaming-zip';
import { sheetPath, workbookParts, XML_HEAD } from './xlsx-parts';
import { rowXml, worksheetEnd, worksheetStart } from './xlsx-worksheet';

/** What a sheet can hold, its header included. */
const SHEET_ROWS = 1_048_576;

/**
 * Writes the workbook's XML straight into a zip stream. SheetJS would build it all in memory,
 * close to a gigabyte for 100,000 rows. Rows that do not fit one sheet go on in the next.
 */
export async function* writeXlsx(sheet: Sheet, sheetRows = SHEET_ROWS): AsyncGenerator<Buffer> {
  const zip = streamingZip();

  async function startWorksheet(number: number) {
    const file = zip.addFile(sheetPath(number));
    await file.write(worksheetStart(sheet));
    return { file, number, lastRow: 1 };
  }

  let current = await startWorksheet(1);
  for await (const rows of sheet.batches) {
    let xml = '';
    for (const row of rows) {
      if (current.lastRow === sheetRows) {
        await current.file.end(xml + worksheetEnd(sheet, current.lastRow));
        current = await startWorksheet(current.number + 1);
        xml = '';
      }
      xml += rowXml(row, ++current.lastRow);
    }
    await current.file.write(xml);
    yield zip.take();
  }
  await current.file.end(worksheetEnd(sheet, current.lastRow));

  for (const [path, xml] of Object.entries(workbookParts(sheet.title, current.number))) {
    await zip.addFile(path).end(XML_HEAD + xml);
  }
  zip.end();
  yield zip.take();
}
