import type { Meta, StoryObj } from '@storybook/react-vite';
import { Button, Stack } from '@mantine/core';
import {
  CalendarDay,
  Email,
  OneTimeCode,
  Phone,
  TypedAmount,
  typedInteger,
} from '@tajir/contracts';
import { useTranslation } from 'react-i18next';
import * as v from 'valibot';
import { showToast } from '../feedback/toasts';
import { AmountField } from './amount-field';
import { CodeField } from './code-field';
import { ConfirmedPassword } from './confirmed-password';
import { CountField } from './count-field';
import { DayField } from './day-field';
import { EmailField } from './email-field';
import { FormFailure } from './form-failure';
import { NewPasswordFields } from './new-password-fields';
import { PhoneField } from './phone-field';
import { UpcomingDayField } from './upcoming-day-field';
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

export const AmountAndCount: StoryObj = {
  render: function AmountAndCount() {
    const { t } = useTranslation();
    const form = useSchemaForm({
      schema: v.object({ amount: TypedAmount, count: typedInteger(1, 120) }),
      initialValues: { amount: '25,000', count: '3' },
    });
    return (
      <form noValidate onSubmit={form.submit(({ amount }) => showToast(amount))}>
        <Stack>
          <AmountField
            {...form.getInputProps('amount')}
            label={t('links.form.amount')}
            currency="IQD"
          />
          <CountField {...form.getInputProps('count')} label={t('links.form.count')} />
          <Button type="submit">{t('entry.continue')}</Button>
        </Stack>
      </form>
    );
  },
};

export const Days: StoryObj = {
  render: function Days() {
    const { t } = useTranslation();
    const form = useSchemaForm({
      schema: v.object({ typed: CalendarDay, upcoming: CalendarDay }),
      initialValues: { typed: '', upcoming: '2027-03-08' },
    });
    return (
      <>
        <DayField {...form.getInputProps('typed')} label={t('links.form.startDate')} />
        <UpcomingDayField
          {...form.getInputProps('upcoming')}
          label={t('links.form.expiresOn')}
          today="2027-03-01"
          weekend={[5, 6]}
        />
      </>
    );
  },
};

export const Failure: StoryObj = {
  render: function Failure() {
    const { t } = useTranslation();
    return <FormFailure>{t('errors.INVALID_CREDENTIALS')}</FormFailure>;
  },
};
