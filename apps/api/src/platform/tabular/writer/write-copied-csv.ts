import { BACKSLASH, CopiedRow } from '../../database/copy-text';
import { csvCell } from '../csv-line';
import type { CopiedSheet } from './copied-sheet';
import { csvHeader, csvText } from './write-csv';

const [COMMA, CARRIAGE_RETURN, LINE_FEED] = [44, 13, 10];
const LONGEST_CHARACTER = 3;

const isWrittenAsItIs = (value: string) => csvCell(csvText({ kind: 'text', value })) === value;

/** Whether each byte is harmless. The rules are asked, so that these cannot differ from them. */
const byteTable = (isHarmless: (character: string) => boolean) =>
  Uint8Array.from({ length: 256 }, (_, byte) =>
    Number(byte !== BACKSLASH && isHarmless(String.fromCharCode(byte))),
  );
const MAY_START = byteTable((character) => isWrittenAsItIs(`${character}=`));
const MAY_FOLLOW = byteTable((character) => isWrittenAsItIs(`a${character}`));

/** Gathers a block of CSV as bytes, since most of it never needs to be a string. */
class CsvBytes {
  #bytes: Buffer;
  #length = 0;

  constructor(capacity: number) {
    this.#bytes = Buffer.allocUnsafe(capacity);
  }

  /** Takes a field as it is, unless it may need unescaping, quoting or guarding. */
  addIfPlain(source: Buffer, start: number, end: number): boolean {
    if (!MAY_START[source[start] ?? 0]) return false;
    const bytes = this.#withRoomFor(end - start);
    let length = this.#length;
    for (let at = start; at < end; at++) {
      const byte = source[at] ?? 0;
      if (!MAY_FOLLOW[byte]) return false;
      bytes[length++] = byte;
    }
    this.#length = length;
    return true;
  }

  addText(text: string): void {
    const bytes = this.#withRoomFor(text.length * LONGEST_CHARACTER);
    const start = this.#length;
    // For a few characters of ASCII, a loop is quicker than a call of the encoder.
    for (let at = 0; at < text.length; at++) {
      const code = text.charCodeAt(at);
      if (code > 127) return void (this.#length += bytes.write(text, start));
      bytes[start + at] = code;
    }
    this.#length += text.length;
  }

  addByte(byte: number): void {
    this.#withRoomFor(1)[this.#length++] = byte;
  }

  take(): Buffer {
    return this.#bytes.subarray(0, this.#length);
  }

  #withRoomFor(bytes: number): Buffer {
    const needed = this.#length + bytes;
    if (needed > this.#bytes.length) this.#bytes = Buffer.concat([this.take()], 2 * needed);
    return this.#bytes;
  }
}

function csvOf(block: Buffer, { columns }: CopiedSheet): Buffer {
  const csv = new CsvBytes(2 * block.length);
  for (const row = new CopiedRow(block); row.next(); ) {
    let field = 0;
    for (const { isAsStored, cellOf } of columns) {
      if (field > 0) csv.addByte(COMMA);
      const isAdded = isAsStored && csv.addIfPlain(block, row.startOf(field), row.endOf(field));
      if (!isAdded) csv.addText(csvCell(csvText(cellOf(row))));
      field++;
    }
    csv.addByte(CARRIAGE_RETURN);
    csv.addByte(LINE_FEED);
  }
  return csv.take();
}

/** The same file as `writeCsv` gives, in which plain fields go from COPY's bytes to the CSV's. */
export async function* writeCopiedCsv(sheet: CopiedSheet): AsyncGenerator<Buffer | string> {
  yield csvHeader(sheet.columns);
  for await (const block of sheet.blocks) yield csvOf(block, sheet);
}
