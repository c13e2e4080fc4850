import { crc32, inflateRawSync } from 'node:zlib';
import { fileProblem, UnreadableFile } from '../problems';
import { damagedWorkbook, unpacksTooLarge } from './parsed-workbook';

const END_OF_DIRECTORY = Buffer.from('PK\x05\x06', 'latin1');
const END_OF_DIRECTORY_64 = Buffer.from('PK\x06\x06', 'latin1');
const DIRECTORY_ENTRY = 0x02014b50;
/** In a field of four bytes: the value is in the ZIP64 record. */
const IN_ZIP64 = 0xffffffff;
const ZIP64_EXTRA = 1;
const STORED = 0;
const ENCRYPTED = 1;
/** A workbook has a few files for each sheet. */
const MAX_ENTRIES = 10_000;

interface Entry {
  name: string;
  isStored: boolean;
  checksum: number;
  packed: Buffer;
}

function directoryStart(zip: Buffer): number {
  const end = zip.lastIndexOf(END_OF_DIRECTORY);
  if (end < 0) throw damagedWorkbook();
  const start = zip.readUInt32LE(end + 16);
  if (start !== IN_ZIP64) return start;
  return Number(zip.readBigUInt64LE(zip.lastIndexOf(END_OF_DIRECTORY_64) + 48));
}

/** Takes each field that is marked as too large from the entry's ZIP64 record, in their order. */
function widened(fields: number[], extra: Buffer): number[] {
  if (!fields.includes(IN_ZIP64)) return fields;
  let at = 0;
  while (extra.readUInt16LE(at) !== ZIP64_EXTRA) at += 4 + extra.readUInt16LE(at + 2);
  let taken = 0;
  return fields.map((field) =>
    field === IN_ZIP64 ? Number(extra.readBigUInt64LE(at + 4 + 8 * taken++)) : field,
  );
}

function* entriesOf(zip: Buffer): Generator<Entry> {
  for (let at = directoryStart(zip); zip.readUInt32LE(at) === DIRECTORY_ENTRY;) {
    if (zip.readUInt16LE(at + 8) & ENCRYPTED) throw new UnreadableFile(fileProblem('encrypted'));
    const nameEnd = at + 46 + zip.readUInt16LE(at + 28);
    const extraEnd = nameEnd + zip.readUInt16LE(at + 30);
    const [, packedSize = 0, local = 0] = widened(
      [24, 20, 42].map((field) => zip.readUInt32LE(at + field)),
      zip.subarray(nameEnd, extraEnd),
    );
    const start = local + 30 + zip.readUInt16LE(local + 26) + zip.readUInt16LE(local + 28);

    yield {
      name: zip.toString('utf8', at + 46, nameEnd),
      isStored: zip.readUInt16LE(at + 10) === STORED,
      checksum: zip.readUInt32LE(at + 16),
      packed: zip.subarray(start, start + packedSize),
    };
    at = extraEnd + zip.readUInt16LE(at + 32);
  }
}

function inflate({ isStored, packed }: Entry, maxOutputLength: number): Buffer {
  try {
    return isStored ? packed : inflateRawSync(packed, { maxOutputLength });
  } catch (error) {
    const isTooLarge = (error as NodeJS.ErrnoException).code === 'ERR_BUFFER_TOO_LARGE';
    throw isTooLarge ? unpacksTooLarge() : damagedWorkbook();
  }
}

/**
 * A zip's files by name. The zip libraries at hand believe the sizes that an archive claims and
 * skip its checksums; here, what really comes out is counted and checked.
 */
export function unpackZip(zip: Buffer, maxBytes: number): Map<string, Buffer> {
  const files = new Map<string, Buffer>();
  let bytesLeft = maxBytes;
  let entriesLeft = MAX_ENTRIES;
  for (const entry of entriesOf(zip)) {
    if (--entriesLeft < 0) throw damagedWorkbook();
    const content = inflate(entry, bytesLeft + 1);
    bytesLeft -= content.length;
    if (bytesLeft < 0) throw unpacksTooLarge();
    if (crc32(content) !== entry.checksum) throw damagedWorkbook();
    files.set(entry.name, content);
  }
  return files;
}
