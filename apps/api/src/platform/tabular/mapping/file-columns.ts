import { MAX_HEADER_LENGTH, type FileColumn } from '@tajir/contracts';
import { maskCardNumbersIn } from '@tajir/domain';
import { createHash } from 'node:crypto';
import { echo } from '../reader/problems';
import { wordKey } from '../reader/text-cell';

const SAMPLES = 3;

/** Masked too, since in a file that has no header a row of data stands in its place. */
export function shownHeader(header: string): string {
  return maskCardNumbersIn(header).slice(0, MAX_HEADER_LENGTH);
}

/** A file's named columns with their first different values, safe to send to a browser. */
export function fileColumns(
  headers: readonly string[],
  rows: readonly (readonly string[])[],
  maxSamples = SAMPLES,
): FileColumn[] {
  const keys = headers.map(wordKey);
  return headers.flatMap((header, index) => {
    const key = keys[index] ?? '';
    if (key === '' || keys.indexOf(key) !== index) return [];

    const samples = new Set<string>();
    for (const row of rows) {
      if (samples.size === maxSamples) break;
      const sample = echo(row[index] ?? '');
      if (sample !== '') samples.add(sample);
    }
    return [{ header: shownHeader(header), samples: [...samples] }];
  });
}

/** The same for files with the same columns, in any order, case or spacing. */
export function headerSignature(headers: readonly string[]): string {
  const keys = new Set(
    headers
      .map(shownHeader)
      .map(wordKey)
      .filter((key) => key !== ''),
  );
  return createHash('sha256')
    .update([...keys].sort().join(' '))
    .digest('hex');
}
