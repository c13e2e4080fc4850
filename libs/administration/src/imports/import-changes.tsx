import { Text } from '@mantine/core';
import type { FeedImport, RecordSample } from '@tajir/contracts';
import { useFormat } from '@tajir/i18n';
import { DetailList, DetailSection, Identifier } from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';
import classes from './imports.module.css';

const COUNTS = ['inserted', 'duplicates'] as const;
const ENTRY_COUNTS = { insertedAdjustments: 'adjustments', insertedPayouts: 'payouts' } as const;
const RECORDS = ['newMerchants', 'newOutlets', 'newTerminals', 'movedTerminals'] as const;

function Records({ count, first }: RecordSample) {
  const { t } = useTranslation();
  return (
    <ul className={classes.tags}>
      {first.map(({ code, name }) => (
        <li key={code}>
          <Identifier value={code} />
          {name !== code && (
            <Text component="bdi" inherit c="dimmed">
              {name}
            </Text>
          )}
        </li>
      ))}
      {count > first.length && <li>{t('imports.changes.more', { more: count - first.length })}</li>}
    </ul>
  );
}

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
    value: <Records {...feedImport[key]} />,
  }));

  const isDone = feedImport.status === 'COMMITTED';
  return (
    <DetailSection title={t(isDone ? 'imports.changes.made' : 'imports.changes.planned')}>
      <DetailList items={[...counts, ...records]} />
    </DetailSection>
  );
}
