import { useWindowEvent } from '@mantine/hooks';
import { useTranslation } from 'react-i18next';
import { useBlocker } from 'react-router';
import { ConfirmDialog } from '../feedback/confirm-dialog';

interface DiscardGuardProps {
  isEdited: boolean;
  /** What would be lost. */
  consequence: string;
}

/** Asks before a change of address, or closing the tab, throws away what was typed. */
export function DiscardGuard({ isEdited, consequence }: DiscardGuardProps) {
  const { t } = useTranslation();
  const blocker = useBlocker(isEdited);
  useWindowEvent('beforeunload', (event) => isEdited && event.preventDefault());

  return (
    <ConfirmDialog
      opened={blocker.state === 'blocked'}
      title={t('forms.discardQuestion')}
      confirmLabel={t('forms.discard')}
      isDestructive
      onConfirm={() => blocker.proceed?.()}
      onClose={() => blocker.reset?.()}
    >
      {consequence}
    </ConfirmDialog>
  );
}
