import { Button } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { call } from '@tajir/api-client';
import { refreshSession } from '@tajir/auth-session';
import {
  institutionSettingsEndpoints,
  type InstitutionChange,
  type InstitutionSettings,
} from '@tajir/contracts';
import { FormDialog, SettingsCard, showToast } from '@tajir/ui-kit';
import type { ComponentType, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

export interface CardProps {
  settings: InstitutionSettings;
  onChange: () => void;
}

export interface SettingsFormProps {
  settings: InstitutionSettings;
  save: (change: InstitutionChange) => Promise<void>;
  onCancel: () => void;
}

interface InstitutionCardProps extends CardProps {
  subject: 'branding' | 'general' | 'calendar';
  Form: ComponentType<SettingsFormProps>;
  dialogWidth?: number;
  children: ReactNode;
}

/** Shows one part of the institution's settings, and edits it in a dialog. */
export function InstitutionCard(props: InstitutionCardProps) {
  const { settings, onChange, subject, Form, dialogWidth = 520, children } = props;
  const { t } = useTranslation();
  const [isEditing, editor] = useDisclosure();
  const editLabel = t(`institutions.${subject}.edit`);

  async function save(change: InstitutionChange) {
    const body = { ...change, fiCode: settings.code };
    await call(institutionSettingsEndpoints.updateInstitution, { body });
    onChange();
    // The frame takes its name, logo and colour from the session.
    await refreshSession();
    showToast(t('institutions.saved'));
    editor.close();
  }

  return (
    <>
      <SettingsCard
        title={t(`institutions.${subject}.title`)}
        description={t(`institutions.${subject}.description`)}
        actions={
          <Button variant="default" onClick={editor.open}>
            {editLabel}
          </Button>
        }
      >
        {children}
      </SettingsCard>
      <FormDialog opened={isEditing} title={editLabel} width={dialogWidth} onClose={editor.close}>
        <Form settings={settings} save={save} onCancel={editor.close} />
      </FormDialog>
    </>
  );
}
