import { BACKSLASH, isFieldEnd, type CopyReader } from '../../database/copy-text';
import { csvField } from './write-csv';

const COMMA = 44;
const LAST_ASCII = 127;
/** In UTF-8, of one of a string's units. */
const MOST_BYTES = 3;

const isWrittenAsItIs = (value: string) => csvField({ kind: 'text', value }) === value;

/** Whether each byte is harmless. The rules are asked, so that these cannot differ from them. */
const byteTable = (isHarmless: (character: string) => boolean) =>
  Uint8Array.from({ length: 256 }, (_, byte) =>
    Number(byte !== BACKSLASH && isHarmless(String.fromCharCode(byte))),
  );
const MAY_START = byteTable((character) => isWrittenAsItIs(`${character}=`));
const MAY_FOLLOW = byteTable((character) => isWrittenAsItIs(`a${character}`));

/** Gathers the CSV of one block of COPY's rows as bytes, since most of it need never be a string. */
export class CsvBytes {
  readonly #reader: CopyReader;
  /** It always has room for the rest of the block, so that only `addText` has to make any. */
  #bytes: Buffer;
  #length = 0;

  constructor(reader: CopyReader) {
    this.#reader = reader;
    this.#bytes = Buffer.allocUnsafe(Math.ceil(1.25 * reader.bytes.length));
  }

  /** Takes the reader's next field as it is, unless it may need unescaping, quoting or guarding. */
  addFieldIfPlain(): boolean {
    const source = this.#reader.bytes;
    const bytes = this.#bytes;
    let at = this.#reader.position;
    let length = this.#length;
    let byte = source[at] ?? 0;
    if (MAY_START[byte] === 0) return false;

    while (MAY_FOLLOW[byte] === 1) {
      bytes[length++] = byte;
      byte = source[++at] ?? BACKSLASH;
    }
    if (!isFieldEnd(byte)) return false;
    this.#reader.position = at + 1;
    this.#length = length;
    return true;
  }

  addText(text: string): void {
    const start = this.#length;
    const unread = this.#reader.bytes.length - this.#reader.position;
    const needed = start + MOST_BYTES * text.length + unread + 1;
    if (needed > this.#bytes.length) this.#bytes = Buffer.concat([this.take()], 2 * needed);

    // For a few characters of ASCII, a loop is quicker than a call of the encoder.
    const bytes = this.#bytes;
    for (let at = 0; at < text.length; at++) {
      const code = text.charCodeAt(at);
      if (code > LAST_ASCII) {
        this.#length += bytes.write(text, start);
        return;
      }
      bytes[start + at] = code;
    }
    this.#length += text.length;
  }

  /** It takes the place of the byte that ended the field in the block. */
  addComma(): void {
    this.#bytes[this.#length++] = COMMA;
  }

  take(): Buffer {
    return this.#bytes.subarray(0, this.#length);
  }
}
