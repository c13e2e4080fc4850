import { Button } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { call } from '@tajir/api-client';
import { endSession, PATHS, useSession } from '@tajir/auth-session';
import { userEndpoints } from '@tajir/contracts';
import { ConfirmDialog, showErrorToast } from '@tajir/ui-kit';
import { useTransition } from 'react';
import { useTranslation } from 'react-i18next';

/** An account is known by its address, so a mistyped one is mended by signing up again. */
export function StartAgain() {
  const { t } = useTranslation();
  const { email } = useSession();
  const [isConfirming, confirmation] = useDisclosure();
  const [isRemoving, startRemoving] = useTransition();

  async function remove() {
    await call(userEndpoints.removeUser, { params: { email } });
    endSession(null, PATHS.signUp);
  }

  return (
    <>
      <Button variant="subtle" size="compact-sm" onClick={confirmation.open}>
        {t('entry.change')}
      </Button>
      <ConfirmDialog
        opened={isConfirming}
        title={t('entry.email.startAgainTitle')}
        confirmLabel={t('entry.email.startAgain')}
        isBusy={isRemoving}
        onConfirm={() => startRemoving(() => remove().catch(showErrorToast))}
        onClose={confirmation.close}
      >
        {t('entry.email.startAgainMessage')}
      </ConfirmDialog>
    </>
  );
}
