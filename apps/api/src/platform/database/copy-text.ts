// PostgreSQL's text format for COPY: a line for each row, tabs between fields, and backslashes.
import { setImmediate } from 'node:timers/promises';

const [TAB, LINE_FEED] = [9, 10];
export const BACKSLASH = 92;
const FIRST_NON_ASCII = 128;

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

/** Cuts COPY's output anew, so that each block ends with a row. */
export async function* inWholeRows(chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  let rest: Buffer = Buffer.alloc(0);
  for await (const chunk of chunks) {
    const bytes = Buffer.concat([rest, chunk]);
    const end = bytes.lastIndexOf(LINE_FEED) + 1;
    rest = bytes.subarray(end);
    if (end > 0) yield bytes.subarray(0, end);
    // The next chunk is usually there already, and other requests would never get their turn.
    await setImmediate();
  }
  if (rest.length > 0) throw new Error('COPY ended in the middle of a row');
}

/** Steps through a block of whole rows. Only the fields that are asked for become strings. */
export class CopiedRow {
  readonly bytes: Buffer;
  /** A slice of this is much cheaper than decoding, and the same for a field in ASCII. */
  readonly #latin1: string;
  /** Where each field starts, and after those, the next row. */
  readonly #starts: number[] = [];
  readonly #isLiteral: boolean[] = [];
  #nextRow = 0;

  constructor(block: Buffer) {
    this.bytes = block;
    this.#latin1 = block.toString('latin1');
  }

  /** Moves on to the next row, if there is one. */
  next(): boolean {
    const { bytes } = this;
    let at = this.#nextRow;
    if (at === bytes.length) return false;

    let field = 0;
    let isLiteral = true;
    this.#starts[0] = at;
    for (;;) {
      const byte = bytes[at++] ?? LINE_FEED;
      if (byte === TAB || byte === LINE_FEED) {
        this.#isLiteral[field] = isLiteral;
        this.#starts[++field] = at;
        isLiteral = true;
        if (byte === LINE_FEED) break;
      } else if (byte === BACKSLASH || byte >= FIRST_NON_ASCII) isLiteral = false;
    }
    this.#nextRow = at;
    return true;
  }

  startOf(field: number): number {
    return this.#starts[field] ?? 0;
  }

  endOf(field: number): number {
    return this.startOf(field + 1) - 1;
  }

  value(field: number): string | null {
    const [start, end] = [this.startOf(field), this.endOf(field)];
    const written = this.#latin1.slice(start, end);
    if (this.#isLiteral[field]) return written;
    if (written === NULL) return null;
    return this.bytes
      .toString('utf8', start, end)
      .replace(/\\(.)/g, (_, character: string) => ESCAPES[character] ?? character);
  }
}
