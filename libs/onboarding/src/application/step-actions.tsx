import { Button, Text } from '@mantine/core';
import { useAddress } from '@tajir/data-kit';
import { ConfirmDialog } from '@tajir/ui-kit';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import classes from './application.module.css';
import type { Draft } from './draft/use-draft';
import type { StepFlow } from './draft/use-step-flow';

interface StepActionsProps {
  draft: Draft;
  flow: StepFlow;
}

function SaveWithoutDocuments({ draft, flow }: StepActionsProps) {
  const { t } = useTranslation();
  const [isWarning, setIsWarning] = useState(false);

  async function save() {
    await flow.submit({ withoutDocuments: true });
    setIsWarning(false);
  }

  return (
    <>
      <Button
        variant="default"
        disabled={draft.files.isSending}
        onClick={() => setIsWarning(flow.checkFields())}
      >
        {t('application.staff.withoutDocuments')}
      </Button>
      <ConfirmDialog
        opened={isWarning}
        title={t('application.staff.withoutDocumentsTitle')}
        confirmLabel={t('application.staff.withoutDocuments')}
        isBusy={flow.isSubmitting}
        onConfirm={() => void save()}
        onClose={() => setIsWarning(false)}
      >
        {t('application.staff.withoutDocumentsWarning')}
        {draft.documents.length > 0 && (
          <Text fw={500} mt="xs">
            {t('application.staff.dropsFiles')}
          </Text>
        )}
      </ConfirmDialog>
    </>
  );
}

export function StepActions({ draft, flow }: StepActionsProps) {
  const { t } = useTranslation();
  const address = useAddress();
  const { step, previousStep, isSubmitting } = flow;
  const isLast = step === 'summary';
  const mayDropDocuments =
    draft.isStaff && draft.steps.includes('documents') && (isLast || step === 'documents');
  const submitLabel = t(`application.${draft.reasonOfRejection ? 'resubmit' : 'submit'}`);

  return (
    <div className={classes.actions}>
      {previousStep && (
        <Button
          component={Link}
          to={address.linkWith({ step: previousStep })}
          variant="default"
          me="auto"
        >
          {t('application.back')}
        </Button>
      )}
      {mayDropDocuments && <SaveWithoutDocuments draft={draft} flow={flow} />}
      <Button
        type="submit"
        loading={isSubmitting || (draft.files.isSending && (isLast || step === 'documents'))}
      >
        {isLast ? submitLabel : t('application.continue')}
      </Button>
    </div>
  );
}
