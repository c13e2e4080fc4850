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
};

/** The server is working on it, and its status will change by itself. */
export function isAtWork({ status }: FeedImport): boolean {
  return status === 'READING' || status === 'COMMITTING';
}

/** Whether its counts of new and skipped rows mean anything. */
export function hasChanges({ status }: FeedImport): boolean {
  return status === 'READY' || status === 'COMMITTING' || status === 'COMMITTED';
}

export function ImportStatusBadge({ status }: { status: ImportStatus }) {
  const { t } = useTranslation();
  return <StatusBadge tone={TONES[status]}>{t(`imports.status.${status}`)}</StatusBadge>;
}
