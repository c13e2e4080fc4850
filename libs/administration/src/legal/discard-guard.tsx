import { useWindowEvent } from '@mantine/hooks';
import { ConfirmDialog } from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';
import { useBlocker } from 'react-router';

/** Asks before a change of address, or closing the tab, throws away what was typed. */
export function DiscardGuard({ isEdited }: { isEdited: boolean }) {
  const { t } = useTranslation();
  const blocker = useBlocker(isEdited);
  useWindowEvent('beforeunload', (event) => isEdited && event.preventDefault());

  return (
    <ConfirmDialog
      opened={blocker.state === 'blocked'}
      title={t('legal.editor.discardQuestion')}
      confirmLabel={t('legal.editor.discard')}
      isDestructive
      onConfirm={() => blocker.proceed?.()}
      onClose={() => blocker.reset?.()}
    >
      {t('legal.editor.discardConsequence')}
    </ConfirmDialog>
  );
}
