import { Button, Stack } from '@mantine/core';
import { Email } from '@tajir/contracts';
import { EmailField, FormFailure, useSchemaForm } from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';
import * as v from 'valibot';

const LinkRequest = v.object({ email: Email });

export function LinkRequestForm({ onSubmit }: { onSubmit: (email: string) => unknown }) {
  const { t } = useTranslation();
  const form = useSchemaForm({ schema: LinkRequest, initialValues: { email: '' } });
  return (
    <form noValidate onSubmit={form.submit(({ email }) => onSubmit(email))}>
      <Stack>
        <FormFailure>{form.failure}</FormFailure>
        <EmailField {...form.getInputProps('email')} label={t('auth.email')} size="md" />
        <Button type="submit" size="md" loading={form.submitting}>
          {t('entry.sendLink')}
        </Button>
      </Stack>
    </form>
  );
}
