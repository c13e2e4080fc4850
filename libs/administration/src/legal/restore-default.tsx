import { Button } from '@mantine/core';
import { call } from '@tajir/api-client';
import { legalEndpoints, type LegalText, type LegalTextKey } from '@tajir/contracts';
import { LANGUAGE_NAMES } from '@tajir/i18n';
import { ConfirmDialog, showErrorToast, showToast } from '@tajir/ui-kit';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';

interface RestoreDefaultProps {
  params: LegalTextKey;
  onRestored: (legalText: LegalText) => void;
}

export function RestoreDefault({ params, onRestored }: RestoreDefaultProps) {
  const { t } = useTranslation();
  const [isAsking, setIsAsking] = useState(false);
  const [isBusy, setIsBusy] = useState(false);

  async function restore() {
    setIsBusy(true);
    try {
      onRestored(await call(legalEndpoints.restoreLegalText, { params }));
      showToast(t('legal.editor.restored'));
    } catch (error) {
      showErrorToast(error);
    }
    setIsBusy(false);
  }

  return (
    <>
      <Button variant="default" onClick={() => setIsAsking(true)}>
        {t('legal.editor.restore')}
      </Button>
      <ConfirmDialog
        opened={isAsking}
        title={t('legal.editor.restoreQuestion')}
        confirmLabel={t('legal.editor.restore')}
        isDestructive
        isBusy={isBusy}
        onConfirm={() => void restore()}
        onClose={() => setIsAsking(false)}
      >
        {t('legal.editor.restoreConsequence', {
          title: t(`legal.titles.${params.document}`),
          language: LANGUAGE_NAMES[params.language],
        })}
      </ConfirmDialog>
    </>
  );
}
