import type { FeedKind } from '@tajir/contracts';
import { csvLine } from '../../../platform/tabular/csv-line';
import type { ByteSource } from '../../../platform/tabular/reader/encoding';
import { csvRow } from '../../../platform/tabular/writer/write-csv';
import { isMainType } from '../kinds/feed';
import { FEEDS } from '../kinds/feeds';
import type { FeedRow } from './feed-row';
import { nativeLayout } from './native-sheet';
import { readFeed } from './read-feed';
import type { FeedSettings } from './row-reader';

/** Writes a file's rows in the English export's layout. Reference is the file's own. */
export async function printAsNativeCsv(
  source: ByteSource,
  settings: FeedSettings & { kind: FeedKind },
  write: (text: string) => Promise<void>,
): Promise<void> {
  const feed = FEEDS[settings.kind];
  const { columns, cellsOf } = nativeLayout(feed, 'en', settings.timeZone);
  const lineOf = (row: FeedRow) => (isMainType(feed, row.type) ? csvRow(cellsOf(row)) : '');

  await write(csvLine(columns.map(({ header }) => header)));
  await readFeed(source, settings, { onRows: (rows) => write(rows.map(lineOf).join('')) });
}
