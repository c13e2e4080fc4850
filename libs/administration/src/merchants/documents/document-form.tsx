import { FileInput, Select } from '@mantine/core';
import { upload } from '@tajir/api-client';
import {
  DOCUMENT_MEDIA_TYPES,
  merchantRecordEndpoints,
  NewMerchantDocument,
} from '@tajir/contracts';
import { DOCUMENT_KINDS, type DocumentKind } from '@tajir/domain';
import { DialogForm, fitToLimit, showToast, useSchemaForm } from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';
import * as v from 'valibot';

interface DocumentFormProps {
  merchantId: string;
  /** The kinds to offer first. */
  likeliest: DocumentKind[];
  onAdded: (id: string) => void;
  onCancel: () => void;
}

export function DocumentForm({ merchantId, likeliest, onAdded, onCancel }: DocumentFormProps) {
  const { t } = useTranslation();
  const kinds = [...new Set([...likeliest, ...DOCUMENT_KINDS])];
  const form = useSchemaForm({
    schema: v.object({ ...NewMerchantDocument.entries, file: v.file() }),
    initialValues: { kind: kinds[0], file: null },
    fieldOfRefusal: { UNSUPPORTED_DOCUMENT: 'file', FILE_TOO_LARGE: 'file' },
  });

  const submit = form.submit(async ({ kind, file }) => {
    const { id } = await upload(merchantRecordEndpoints.uploadMerchantDocument, {
      params: { merchantId },
      body: { kind },
      // One that cannot be made to fit is refused by the server, in words that name the limit.
      file: (await fitToLimit(file)) ?? file,
    });
    showToast(t('merchants.documents.added'));
    onAdded(id);
  });

  return (
    <DialogForm form={form} onSubmit={submit} onCancel={onCancel}>
      <Select
        label={t('merchants.documents.kind')}
        allowDeselect={false}
        data={kinds.map((value) => ({
          value,
          label: t(`applicationWords.documentKinds.${value}`),
        }))}
        {...form.getInputProps('kind')}
      />
      <FileInput
        label={t('merchants.documents.file')}
        description={t('merchants.documents.fileHint')}
        placeholder={t('merchants.documents.choose')}
        accept={DOCUMENT_MEDIA_TYPES.join()}
        {...form.getInputProps('file')}
      />
    </DialogForm>
  );
}
