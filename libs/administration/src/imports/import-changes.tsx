import type { FeedImport } from '@tajir/contracts';
import { useFormat } from '@tajir/i18n';
import { DetailList, DetailSection } from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';
import { RecordTags } from './record-tags';

const COUNTS = ['inserted', 'duplicates'] as const;
const ENTRY_COUNTS = { insertedAdjustments: 'adjustments', insertedPayouts: 'payouts' } as const;
const RECORDS = ['newMerchants', 'newOutlets', 'newTerminals', 'movedTerminals'] as const;

export function ImportChanges(feedImport: FeedImport) {
  const { t } = useTranslation();
  const { formatCount } = useFormat();

  const entryCounts = (['insertedAdjustments', 'insertedPayouts'] as const).filter(
    (key) => feedImport[ENTRY_COUNTS[key]].length > 0,
  );
  const counts = [...COUNTS, ...entryCounts].map((key) => ({
    label: t(`imports.changes.${key}`),
    value: formatCount(feedImport[key]),
  }));
  const records = RECORDS.filter((key) => feedImport[key].count > 0).map((key) => ({
    label: t(`imports.changes.${key}`),
    value: <RecordTags {...feedImport[key]} />,
  }));

  const isDone = feedImport.status === 'COMMITTED';
  return (
    <DetailSection title={t(isDone ? 'imports.changes.made' : 'imports.changes.planned')}>
      <DetailList items={[...counts, ...records]} />
    </DetailSection>
  );
}
