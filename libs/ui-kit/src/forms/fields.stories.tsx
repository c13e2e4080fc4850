import type { Meta, StoryObj } from '@storybook/react-vite';
import { Button, Stack } from '@mantine/core';
import { Email, OneTimeCode, Phone } from '@tajir/contracts';
import { useTranslation } from 'react-i18next';
import * as v from 'valibot';
import { showToast } from '../feedback/toasts';
import { CodeField } from './code-field';
import { ConfirmedPassword } from './confirmed-password';
import { EmailField } from './email-field';
import { FormFailure } from './form-failure';
import { NewPasswordFields } from './new-password-fields';
import { PhoneField } from './phone-field';
import { useSchemaForm } from './use-schema-form';

export default {
  title: 'Forms/Fields',
  decorators: [
    (Story) => (
      <Stack maw={368}>
        <Story />
      </Stack>
    ),
  ],
} satisfies Meta;

export const EmailAndPhone: StoryObj = {
  render: function EmailAndPhone() {
    const { t } = useTranslation();
    const form = useSchemaForm({
      schema: v.object({ email: Email, phone: Phone }),
      initialValues: { email: '', phone: '' },
    });
    return (
      <form noValidate onSubmit={form.submit(({ phone }) => showToast(phone))}>
        <Stack>
          <EmailField {...form.getInputProps('email')} label={t('auth.email')} />
          <PhoneField {...form.getInputProps('phone')} label={t('entry.phone')} prefix="+964" />
          <Button type="submit">{t('entry.continue')}</Button>
        </Stack>
      </form>
    );
  },
};

export const NewPassword: StoryObj = {
  render: function NewPassword() {
    const form = useSchemaForm({
      schema: ConfirmedPassword,
      initialValues: { newPassword: 'Basra', confirmation: '' },
    });
    return <NewPasswordFields form={form} />;
  },
};

export const Code: StoryObj = {
  render: function Code() {
    const form = useSchemaForm({
      schema: v.object({ code: OneTimeCode }),
      initialValues: { code: '' },
    });
    return <CodeField {...form.getInputProps('code')} />;
  },
};

export const Failure: StoryObj = {
  render: function Failure() {
    const { t } = useTranslation();
    return <FormFailure>{t('errors.INVALID_CREDENTIALS')}</FormFailure>;
  },
};
