import type { FileEncoding } from '@tajir/contracts';
import { isAscii } from 'node:buffer';
import { fileProblem, UnreadableFile } from './problems';

/** Opens a file from its start. The reader goes over a file more than once rather than hold it. */
export type ByteSource = () => AsyncIterable<Uint8Array>;

const BLOCK_BYTES = 256 * 1024;
const SNIFFED_BYTES = 4096;
/** Text has next to no control characters; compressed or random bytes have one in ten. */
const MAX_CONTROL_SHARE = 0.03;
const ENOUGH_EVIDENCE = 200;

const PDF_SIGNATURE = '25504446';
const BYTE_ORDER_MARKS = { efbbbf: 'utf-8', fffe: 'utf-16le', feff: 'utf-16be' } as const;

/** Evens out a source's chunks, so that neither a sample nor a batch depends on their size. */
export async function* blocksOf(
  source: ByteSource,
  blockBytes = BLOCK_BYTES,
): AsyncGenerator<Buffer> {
  let pending: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of source()) {
    pending.push(chunk);
    size += chunk.length;
    if (size < blockBytes) continue;

    let bytes = Buffer.concat(pending);
    for (; bytes.length >= blockBytes; bytes = bytes.subarray(blockBytes)) {
      yield bytes.subarray(0, blockBytes);
    }
    pending = [bytes];
    size = bytes.length;
  }
  if (size > 0) yield Buffer.concat(pending);
}

/** Without a mark, UTF-16 shows in every other byte: 0 for Latin characters, 6 for Arabic ones. */
function unmarkedUtf16(start: Buffer): FileEncoding | undefined {
  const shareAt = (parity: number) =>
    start.filter((byte, index) => (byte === 0 || byte === 6) && index % 2 === parity).length /
    (start.length / 2);
  const [even, odd] = [shareAt(0), shareAt(1)];
  if (odd > 0.5 && even < 0.1) return 'utf-16le';
  if (even > 0.5 && odd < 0.1) return 'utf-16be';
  return undefined;
}

/** Refuses what is not text, and gives the encoding where the first bytes settle it. */
function sniff(start: Buffer): FileEncoding | undefined {
  const signature = start.toString('hex', 0, 4);
  const marked = Object.entries(BYTE_ORDER_MARKS).find(([mark]) => signature.startsWith(mark));
  const encoding = marked?.[1] ?? unmarkedUtf16(start);
  if (encoding) return encoding;

  // Zero bytes do not count: fixed-width exports pad their cells with them.
  const controls = start.filter((byte) => byte > 0 && byte < 32 && (byte < 9 || byte > 13)).length;
  if (signature === PDF_SIGNATURE || controls > start.length * MAX_CONTROL_SHARE) {
    throw new UnreadableFile(fileProblem('notText'));
  }
  return undefined;
}

/**
 * Arabic in Windows-1256 is almost never valid UTF-8. The majority decides, so that one damaged
 * character is reported in its cell instead of turning every name into gibberish.
 */
export async function detectEncoding(source: ByteSource): Promise<FileEncoding> {
  const decoder = new TextDecoder('utf-8');
  let isFirst = true;
  let valid = 0;
  let invalid = 0;

  for await (const block of blocksOf(source)) {
    const declared = isFirst ? sniff(block.subarray(0, SNIFFED_BYTES)) : undefined;
    if (declared) return declared;
    isFirst = false;
    if (isAscii(block)) continue;

    for (const character of decoder.decode(block, { stream: true })) {
      if (character === '\ufffd') invalid += 1;
      else if (character > '\x7f') valid += 1;
    }
    if (valid + invalid >= ENOUGH_EVIDENCE) break;
  }
  return invalid > valid ? 'windows-1256' : 'utf-8';
}

export interface TextBlock {
  text: string;
  /** How far into the file this block ends. */
  bytesRead: number;
}

/** The file as text, with every kind of line end as `\n`. */
export async function* decodeText(
  source: ByteSource,
  encoding: FileEncoding,
  blockBytes = BLOCK_BYTES,
): AsyncGenerator<TextBlock> {
  const decoder = new TextDecoder(encoding);
  let bytesRead = 0;
  let endedInReturn = false;

  for await (const block of blocksOf(source, blockBytes)) {
    bytesRead += block.length;
    const decoded = decoder.decode(block, { stream: true });
    const text = endedInReturn && decoded.startsWith('\n') ? decoded.slice(1) : decoded;
    if (decoded !== '') endedInReturn = decoded.endsWith('\r');
    yield { text: text.replace(/\r\n?/g, '\n'), bytesRead };
  }
  yield { text: decoder.decode(), bytesRead };
}
