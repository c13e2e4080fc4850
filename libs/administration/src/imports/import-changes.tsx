import type { FeedImport } from '@tajir/contracts';
import { useFormat } from '@tajir/i18n';
import { DetailList, DetailSection } from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';
import { RecordTags } from './record-tags';

const ENTRY_COUNTS = { insertedAdjustments: 'adjustments', insertedPayouts: 'payouts' } as const;
const RECORDS = [
  'newMerchants',
  'newOutlets',
  'newTerminals',
  'newWallets',
  'movedTerminals',
  'updatedRecords',
] as const;

export function ImportChanges(feedImport: FeedImport) {
  const { t } = useTranslation();
  const { formatCount } = useFormat();

  const entryCounts = (['insertedAdjustments', 'insertedPayouts'] as const).filter(
    (key) => feedImport[ENTRY_COUNTS[key]].length > 0,
  );
  const { kind, status, inserted } = feedImport;
  const newRows = {
    label: t(`imports.changes.inserted.${kind ?? 'transactions'}`),
    value: formatCount(inserted),
  };
  const counts = (['duplicates', ...entryCounts] as const).map((key) => ({
    label: t(`imports.changes.${key}`),
    value: formatCount(feedImport[key]),
  }));
  const records = RECORDS.filter((key) => feedImport[key].count > 0).map((key) => ({
    label: t(`imports.changes.${key}`),
    value: <RecordTags {...feedImport[key]} />,
  }));

  const isDone = status === 'COMMITTED' || status === 'REVERSED';
  return (
    <DetailSection title={t(isDone ? 'imports.changes.made' : 'imports.changes.planned')}>
      <DetailList items={[newRows, ...counts, ...records]} />
    </DetailSection>
  );
}
