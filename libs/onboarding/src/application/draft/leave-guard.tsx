import { ConfirmDialog } from '@tajir/ui-kit';
import { useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import type { Draft } from './use-draft';

/** Lets the user go as soon as their work is stored, and asks them only if that cannot be now. */
export function LeaveGuard({ draft }: { draft: Draft }) {
  const { t } = useTranslation();
  const { blocker, stored, files } = draft;
  const { saveNow } = stored;
  const isLeaving = blocker.state === 'blocked';
  const isAtRisk = stored.status === 'failed' || files.isSending;
  const isStored = !isAtRisk && stored.status !== 'saving';

  useEffect(() => {
    if (isLeaving) saveNow();
  }, [isLeaving, saveNow]);

  useEffect(() => {
    if (isStored) blocker.proceed?.();
  }, [blocker, isStored]);

  return (
    <ConfirmDialog
      opened={isLeaving && isAtRisk}
      title={t('application.leave.title')}
      confirmLabel={t('application.leave.confirm')}
      isDestructive
      onConfirm={() => blocker.proceed?.()}
      onClose={() => blocker.reset?.()}
    >
      {t('application.leave.body')}
    </ConfirmDialog>
  );
}
