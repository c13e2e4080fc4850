import { useSession } from '@tajir/auth-session';
import { lacksLayout, type FeedImport } from '@tajir/contracts';
import { DateTime, DetailList, DetailSection, Identifier } from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';
import { needOf } from './import-status';
import { useProfileLabel } from './layout-fields';

function Event({ at, by }: { at: string; by: string | null }) {
  const { timeZone } = useSession().institution;
  return (
    <>
      <DateTime value={at} timeZone={timeZone} />
      {by && (
        <>
          {' · '}
          <Identifier value={by} />
        </>
      )}
    </>
  );
}

export function ImportFacts(feedImport: FeedImport) {
  const { t } = useTranslation();
  const { profile, merchantId, status, createdAt, createdBy, endedAt, decidedBy, reversal } =
    feedImport;
  const labelOf = useProfileLabel();

  const items = [
    status !== 'READING' &&
      !lacksLayout(feedImport) && {
        label: t('imports.layout'),
        value: <bdi>{labelOf(profile)}</bdi>,
      },
    merchantId !== null && {
      label: t('imports.merchantId'),
      value: <Identifier value={merchantId} />,
    },
    { label: t('imports.history.started'), value: <Event at={createdAt} by={createdBy} /> },
    endedAt !== null &&
      !needOf(feedImport) && {
        label: t(`imports.status.${reversal ? 'COMMITTED' : status}`),
        value: <Event at={endedAt} by={decidedBy} />,
      },
    reversal !== null && {
      label: t(`imports.status.${reversal.replacedBy ? 'REPLACED' : 'REVERSED'}`),
      value: <Event at={reversal.at} by={reversal.by} />,
    },
  ];

  return (
    <DetailSection title={t('imports.detail.facts')}>
      <DetailList items={items.filter((item) => item !== false)} />
    </DetailSection>
  );
}
