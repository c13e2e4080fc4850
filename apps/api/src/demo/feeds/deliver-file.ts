import { Readable } from 'node:stream';
import { importFeed } from '../../modules/feeds';
import type { Services } from '../../platform/services';
import { BYTE_ORDER_MARK, csvLine } from '../../platform/tabular/csv-line';

type Row<Key extends string> = Partial<Record<Key, string>>;

/** A file in a feed's native layout. Unless `keys` says otherwise, it has the columns in use. */
export function nativeFile<Key extends string>(
  headers: Record<Key, string>,
  rows: Row<NoInfer<Key>>[],
  keys = (Object.keys(headers) as Key[]).filter((key) => rows.some((row) => row[key])),
): Buffer {
  const lines = [headers, ...rows].map((row) => csvLine(keys.map((key) => row[key] ?? '')));
  return Buffer.from(BYTE_ORDER_MARK + lines.join(''));
}

/** Hands a file to the real import, as the processor would. */
export async function deliverFile(
  services: Services,
  institution: { id: string },
  fileName: string,
  file: Buffer,
): Promise<void> {
  const open = () => Readable.from([file]);
  const { status, problems } = await importFeed(services, { institution, fileName, open });
  if (status !== 'COMMITTED') {
    throw new Error(`The demo's own file ${fileName} was refused`, { cause: problems[0] });
  }
}
