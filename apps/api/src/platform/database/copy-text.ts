// PostgreSQL's text format for COPY: a line for each row, tabs between fields, and backslashes.
import { giveWay } from '../give-way';

const TAB = 9;
const LINE_FEED = 10;
const CAPITAL_N = 78;
export const BACKSLASH = 92;
const FIRST_NON_ASCII = 128;

/** About a millisecond of formatting. */
const PIECE_BYTES = 65_536;

const NULL = '\\N';
const SPECIAL = /[\\\t\n\r]/;
const EVERY_SPECIAL = new RegExp(SPECIAL, 'g');
const ESCAPES: Record<string, string> = { b: '\b', f: '\f', n: '\n', r: '\r', t: '\t', v: '\v' };

export type CopyValue = string | number | bigint | null;

export function copyField(value: CopyValue): string {
  if (value === null) return NULL;
  if (typeof value !== 'string') return String(value);
  return SPECIAL.test(value) ? value.replace(EVERY_SPECIAL, '\\$&') : value;
}

/** Output piles up while its reader pauses, and a whole pile would keep requests waiting. */
async function* inPieces(chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  for await (const chunk of chunks) {
    for (let start = 0; start < chunk.length; start += PIECE_BYTES) {
      yield chunk.subarray(start, start + PIECE_BYTES);
    }
  }
}

/** Cuts COPY's output anew, so that each block ends with a row. */
export async function* inWholeRows(chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  let rest: Buffer = Buffer.alloc(0);
  for await (const chunk of inPieces(chunks)) {
    const bytes = Buffer.concat([rest, chunk]);
    const end = bytes.lastIndexOf(LINE_FEED) + 1;
    rest = bytes.subarray(end);
    if (end > 0) yield bytes.subarray(0, end);
    // The next chunk is usually there already, and other requests would never get their turn.
    await giveWay();
  }
  if (rest.length > 0) throw new Error('COPY ended in the middle of a row');
}

export const isFieldEnd = (byte: number) => byte === TAB || byte === LINE_FEED;

const unescaped = (field: string) =>
  field.replace(/\\(.)/g, (_, character: string) => ESCAPES[character] ?? character);

/** Reads a block of whole rows, one field after another. */
export class CopyReader {
  readonly bytes: Buffer;
  /** Where the next field starts. */
  position = 0;
  /** A slice of this is much cheaper than decoding, and the same for a field in ASCII. */
  readonly #latin1: string;

  constructor(block: Buffer) {
    this.bytes = block;
    this.#latin1 = block.toString('latin1');
  }

  hasMore(): boolean {
    return this.position < this.bytes.length;
  }

  read(): string | null {
    const { bytes, position: start } = this;
    let end = start;
    let isLiteral = true;
    for (let byte = bytes[end]; byte !== undefined && !isFieldEnd(byte); byte = bytes[++end]) {
      if (byte === BACKSLASH || byte >= FIRST_NON_ASCII) isLiteral = false;
    }
    this.position = end + 1;

    if (isLiteral) return this.#latin1.slice(start, end);
    if (bytes[start] === BACKSLASH && bytes[start + 1] === CAPITAL_N) return null;
    return unescaped(bytes.toString('utf8', start, end));
  }
}
