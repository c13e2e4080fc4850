import type { FeedKind } from '@tajir/contracts';
import type { Language } from '@tajir/domain';
import { Readable } from 'node:stream';
import { writeCsv } from '../../platform/tabular/writer/write-csv';
import { translatorFor } from '../../platform/translate';
import { FEEDS } from './kinds/feeds';
import { blankRow, type FeedRow } from './reading/feed-row';
import { nativeLayout } from './reading/native-sheet';

/** A feed's native header and one example row, as a CSV file that imports as it is. */
export function feedTemplate(kind: FeedKind, language: Language): Readable {
  const t = translatorFor(language);
  const example: FeedRow = {
    ...blankRow(2, 'sale', '900000001'),
    ...t('imports.templates.example', { returnObjects: true }),
    outletId: '900000011',
    transactionDate: new Date('2025-03-14T14:05:00Z'),
    currency: 'IQD',
    ...FEEDS[kind].example,
  };
  const { cellsOf, ...sheet } = nativeLayout(FEEDS[kind], language, 'UTC');
  return Readable.from(writeCsv({ ...sheet, batches: Readable.from([[cellsOf(example)]]) }));
}
