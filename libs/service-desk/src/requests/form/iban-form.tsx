import { FileInput, Text, Textarea, TextInput } from '@mantine/core';
import { IconPaperclip } from '@tabler/icons-react';
import { upload } from '@tajir/api-client';
import { useSession } from '@tajir/auth-session';
import {
  DOCUMENT_MEDIA_TYPES,
  Iban,
  LIMITS,
  MEGABYTE,
  REQUEST_RULES,
  requestEndpoints,
  text,
} from '@tajir/contracts';
import { useSchemaForm } from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';
import * as v from 'valibot';
import { FormFrame } from './form-frame';
import { useOpenSent, useRequestFailure } from './use-request-form';

const IbanValues = v.object({
  iban: Iban,
  file: v.file(),
  message: text(REQUEST_RULES.ibanMessageLength),
});

export function IbanForm() {
  const { t } = useTranslation();
  const merchantId = useSession().merchantId ?? undefined;
  const openSent = useOpenSent();
  const form = useSchemaForm({
    schema: IbanValues,
    initialValues: { iban: '', file: null as File | null, message: '' },
    fieldOfRefusal: { UNSUPPORTED_DOCUMENT: 'file', FILE_TOO_LARGE: 'file' },
  });
  const failure = useRequestFailure(form.failure);

  const send = form.submit(async ({ file, ...fields }) => {
    if (file.size > LIMITS.documentBytes) {
      const megabytes = LIMITS.documentBytes / MEGABYTE;
      return form.showErrors({ file: t('errors.FILE_TOO_LARGE', { megabytes }) });
    }
    const body = { ...fields, merchantId };
    await openSent(await upload(requestEndpoints.requestIbanChange, { body, file }));
  });

  return (
    <FormFrame form={{ ...form, failure }} onSubmit={send}>
      <Text size="sm" c="dimmed">
        {t('requests.iban.note')}
      </Text>
      <TextInput
        {...form.getInputProps('iban')}
        label={t('requests.iban.new')}
        dir="ltr"
        autoComplete="off"
        spellCheck={false}
      />
      <FileInput
        {...form.getInputProps('file')}
        label={t('requests.iban.advice')}
        description={t('requests.iban.adviceHint')}
        placeholder={t('requests.iban.chooseFile')}
        leftSection={<IconPaperclip size={16} aria-hidden />}
        leftSectionPointerEvents="none"
        accept={DOCUMENT_MEDIA_TYPES.join()}
      />
      <Textarea {...form.getInputProps('message')} label={t('requests.form.message')} rows={3} />
    </FormFrame>
  );
}
