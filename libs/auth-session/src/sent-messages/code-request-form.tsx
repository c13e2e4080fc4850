import { Button, Stack } from '@mantine/core';
import { Phone } from '@tajir/contracts';
import { FormFailure, PhoneField, useSchemaForm } from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';
import * as v from 'valibot';

const CodeRequest = v.object({ phoneNbr: Phone });

interface CodeRequestFormProps {
  prefix: string;
  /** A number to correct. */
  initialPhone?: string;
  onSubmit: (phone: string) => unknown;
}

export function CodeRequestForm({ prefix, initialPhone = '', onSubmit }: CodeRequestFormProps) {
  const { t } = useTranslation();
  const form = useSchemaForm({
    schema: CodeRequest,
    initialValues: { phoneNbr: initialPhone },
    fieldOfRefusal: { PHONE_TAKEN: 'phoneNbr' },
  });
  return (
    <form noValidate onSubmit={form.submit(({ phoneNbr }) => onSubmit(phoneNbr))}>
      <Stack>
        <FormFailure>{form.failure}</FormFailure>
        <PhoneField
          {...form.getInputProps('phoneNbr')}
          label={t('entry.phone')}
          prefix={prefix}
          size="md"
          autoFocus={initialPhone !== ''}
        />
        <Button type="submit" size="md" loading={form.submitting}>
          {t('entry.sendCode')}
        </Button>
      </Stack>
    </form>
  );
}
