import type { Verdict } from '@tajir/contracts';
import { StatusBadge } from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';

export function VerdictBadge({ verdict }: { verdict: Verdict | null }) {
  const { t } = useTranslation();
  if (!verdict) return null;
  return (
    <StatusBadge tone={verdict === 'ACCEPTED' ? 'done' : 'failed'}>
      {t(`applicationWords.verdicts.${verdict}`)}
    </StatusBadge>
  );
}
