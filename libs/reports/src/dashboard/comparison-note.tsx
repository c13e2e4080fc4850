import type { Dashboard } from '@tajir/contracts';
import { DottedLine } from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';
import { usePeriodWords } from './use-period-words';

/** Says what "up" and "down" are measured against, and warns where a part meets a whole. */
export function ComparisonNote({ period, previousPeriod, freshness }: Dashboard) {
  const { t } = useTranslation();
  const { nameOf } = usePeriodWords();
  if (!previousPeriod) return null;

  const isPartial = freshness !== null && period.to > freshness.completeUpTo;
  return (
    <DottedLine
      parts={[
        t('dashboard.comparedWith', { period: nameOf(previousPeriod) }),
        isPartial && t('dashboard.stillGrowing'),
      ]}
    />
  );
}
