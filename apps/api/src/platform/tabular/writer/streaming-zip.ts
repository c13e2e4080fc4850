import { Zip, type ZipInputFile } from 'fflate';
import { promisify } from 'node:util';
import { constants, crc32, deflateRaw } from 'node:zlib';

const DEFLATED = 8;

/** Deflate's blocks may follow one another, so each piece of a file is packed by itself. */
const pack = (bytes: Buffer, isLast: boolean) =>
  promisify(deflateRaw)(bytes, {
    level: constants.Z_BEST_SPEED,
    finishFlush: isLast ? constants.Z_FINISH : constants.Z_SYNC_FLUSH,
    chunkSize: 128 * 1024,
  });

/**
 * A zip archive that is written one file after another, and read off as it grows. Node's own zlib
 * packs it, on another thread, while the next piece is being written.
 */
export function streamingZip() {
  const ready: Uint8Array[] = [];
  const zip = new Zip((error, bytes) => {
    if (error) throw error;
    ready.push(bytes);
  });

  function addFile(filename: string) {
    const file: ZipInputFile = { filename, size: 0, crc: 0, compression: DEFLATED };
    zip.add(file);
    let packing: Promise<Buffer<ArrayBuffer>> | undefined;

    async function add(text: string, isLast: boolean) {
      const bytes = Buffer.from(text);
      file.size += bytes.length;
      file.crc = crc32(bytes, file.crc);
      if (packing) file.ondata?.(null, await packing, false);
      packing = pack(bytes, isLast);
      if (isLast) file.ondata?.(null, await packing, true);
    }

    return { write: (text: string) => add(text, false), end: (text: string) => add(text, true) };
  }

  return { addFile, end: () => zip.end(), take: () => Buffer.concat(ready.splice(0)) };
}
