import type { ApplicationStatus, ApplicationSummary, Verdict } from '@tajir/contracts';
import { StatusBadge, type StatusTone } from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';

const TONES: Record<ApplicationStatus, StatusTone> = {
  DRAFT: 'ended',
  PENDING: 'waiting',
  APPROVED: 'neutral',
  REJECTED: 'failed',
  VALIDATED: 'done',
};

export function ApplicationStatusBadge({ status }: { status: ApplicationStatus }) {
  const { t } = useTranslation();
  return <StatusBadge tone={TONES[status]}>{t(`applicationWords.statuses.${status}`)}</StatusBadge>;
}

export function VerdictBadge({ verdict }: { verdict: Verdict | null }) {
  const { t } = useTranslation();
  if (!verdict) return <StatusBadge tone="ended">{t('review.documents.unchecked')}</StatusBadge>;
  return (
    <StatusBadge tone={verdict === 'ACCEPTED' ? 'done' : 'failed'}>
      {t(`applicationWords.verdicts.${verdict}`)}
    </StatusBadge>
  );
}

/** Nothing, unless the application waits for the bank. */
export function DueBadge({ daysLeft }: Pick<ApplicationSummary, 'daysLeft'>) {
  const { t } = useTranslation();
  if (daysLeft === null) return null;
  if (daysLeft < 0) {
    return <StatusBadge tone="failed">{t('review.due.overdue', { count: -daysLeft })}</StatusBadge>;
  }
  if (daysLeft === 0) return <StatusBadge tone="waiting">{t('review.due.today')}</StatusBadge>;
  return <StatusBadge tone="ended">{t('review.due.left', { count: daysLeft })}</StatusBadge>;
}
