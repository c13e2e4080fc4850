import type { FeedImport, ImportStatus } from '@tajir/contracts';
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

export function ImportStatusBadge({ status, reversal }: FeedImport) {
  const { t } = useTranslation();
  const word = reversal?.replacedBy ? 'REPLACED' : status;
  return <StatusBadge tone={TONES[status]}>{t(`imports.status.${word}`)}</StatusBadge>;
}
