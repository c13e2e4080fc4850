import { Button, Stack } from '@mantine/core';
import { DiscardGuard, FormFailure } from '@tajir/ui-kit';
import type { ComponentProps, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

interface FormFrameProps {
  form: { submitting: boolean; failure?: string; isDirty: () => boolean };
  onSubmit: ComponentProps<'form'>['onSubmit'];
  children: ReactNode;
}

/** What surrounds the fields of a new request. */
export function FormFrame({ form, onSubmit, children }: FormFrameProps) {
  const { t } = useTranslation();

  return (
    <form noValidate onSubmit={onSubmit}>
      <Stack>
        <FormFailure>{form.failure}</FormFailure>
        {children}
        <Button type="submit" ms="auto" loading={form.submitting}>
          {t('requests.form.send')}
        </Button>
      </Stack>
      <DiscardGuard
        isEdited={form.isDirty() && !form.submitting}
        consequence={t('requests.form.unsent')}
      />
    </form>
  );
}
