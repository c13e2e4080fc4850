import { Button } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { call } from '@tajir/api-client';
import { setupEndpoints, type InvoicingSetup, type SetupChanges } from '@tajir/contracts';
import { FormDialog, SettingsCard, showToast } from '@tajir/ui-kit';
import type { ComponentType, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

/** All that a card needs, on whatever page it stands. */
export interface CardProps {
  setup: InvoicingSetup;
  onChange: (setup: InvoicingSetup) => void;
}

export interface SetupFormProps {
  setup: InvoicingSetup;
  save: (changes: SetupChanges) => Promise<void>;
  onCancel: () => void;
}

interface SetupCardProps extends CardProps {
  subject: 'services' | 'outlets' | 'surcharges';
  status?: ReactNode;
  Form: ComponentType<SetupFormProps>;
  children: ReactNode;
}

/** Shows one part of a merchant's setup, and edits it in a dialog. */
export function SetupCard({ setup, onChange, subject, status, Form, children }: SetupCardProps) {
  const { t } = useTranslation();
  const [isEditing, editor] = useDisclosure();
  const editLabel = t(`merchantSetup.${subject}.edit`);

  async function save(body: SetupChanges) {
    const params = { merchantId: setup.merchantId };
    onChange(await call(setupEndpoints.updateInvoicingSetup, { params, body }));
    showToast(t('merchantSetup.saved'));
    editor.close();
  }

  return (
    <>
      <SettingsCard
        title={t(`merchantSetup.${subject}.title`)}
        description={t(`merchantSetup.${subject}.description`)}
        status={status}
        actions={
          <Button variant="default" onClick={editor.open}>
            {editLabel}
          </Button>
        }
      >
        {children}
      </SettingsCard>
      <FormDialog opened={isEditing} title={editLabel} width={520} onClose={editor.close}>
        <Form setup={setup} save={save} onCancel={editor.close} />
      </FormDialog>
    </>
  );
}
