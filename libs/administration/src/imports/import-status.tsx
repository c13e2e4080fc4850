import { lacksLayout, type FeedImport, type ImportStatus } from '@tajir/contracts';
import { StatusBadge, type StatusTone } from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';

const TONES: Record<ImportStatus, StatusTone> = {
  READING: 'neutral',
  READY: 'waiting',
  COMMITTING: 'neutral',
  COMMITTED: 'done',
  FAILED: 'failed',
  DISCARDED: 'ended',
  REVERSED: 'ended',
};

/** The server is working on it, and its status will change by itself. */
export function isAtWork({ status }: FeedImport): boolean {
  return status === 'READING' || status === 'COMMITTING';
}

/** Whether its counts of new and skipped rows mean anything. */
export function hasChanges({ status }: FeedImport): boolean {
  return ['READY', 'COMMITTING', 'COMMITTED', 'REVERSED'].includes(status);
}

export function newRowsOf({ inserted, insertedAdjustments, insertedPayouts }: FeedImport): number {
  return inserted + insertedAdjustments + insertedPayouts;
}

/** What a failed import lacks, where that is something that a person can supply on the spot. */
export function needOf(feedImport: FeedImport): 'answer' | 'mapping' | undefined {
  if (!feedImport.canReread) return undefined;
  if (feedImport.questions.length > 0) return 'answer';
  return lacksLayout(feedImport) ? 'mapping' : undefined;
}

export function ImportStatusBadge(feedImport: FeedImport) {
  const { t } = useTranslation();
  const { status, reversal } = feedImport;
  const need = needOf(feedImport);
  if (need) return <StatusBadge tone="waiting">{t(`imports.needs.${need}.status`)}</StatusBadge>;

  const word = reversal?.replacedBy ? 'REPLACED' : status;
  return <StatusBadge tone={TONES[status]}>{t(`imports.status.${word}`)}</StatusBadge>;
}
