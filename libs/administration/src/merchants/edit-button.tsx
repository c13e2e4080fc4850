import { Button } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { call } from '@tajir/api-client';
import {
  merchantRecordEndpoints,
  type MerchantChanges,
  type MerchantDetail,
} from '@tajir/contracts';
import { FormDialog, showToast } from '@tajir/ui-kit';
import type { ComponentType } from 'react';
import { useTranslation } from 'react-i18next';
import { useMayManage, type MerchantProps } from './merchant-props';

export interface EditFormProps {
  merchant: MerchantDetail;
  save: (changes: MerchantChanges) => Promise<void>;
  onCancel: () => void;
}

interface EditButtonProps extends MerchantProps {
  label: string;
  Form: ComponentType<EditFormProps>;
  width?: number;
}

/** Edits one part of a merchant in a dialog. Only an admin has it. */
export function EditButton({ merchant, onChanged, label, Form, width }: EditButtonProps) {
  const { t } = useTranslation();
  const [isEditing, editor] = useDisclosure();
  if (!useMayManage()) return null;

  async function save(changes: MerchantChanges) {
    await call(merchantRecordEndpoints.updateMerchant, { body: { id: merchant.id, ...changes } });
    showToast(t('merchants.saved'));
    editor.close();
    onChanged();
  }

  return (
    <>
      <Button variant="default" onClick={editor.open}>
        {label}
      </Button>
      <FormDialog opened={isEditing} title={label} width={width} onClose={editor.close}>
        <Form merchant={merchant} save={save} onCancel={editor.close} />
      </FormDialog>
    </>
  );
}
