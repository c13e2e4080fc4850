import { Button, Stack } from '@mantine/core';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { t } from 'i18next';
import { EmailField } from '../forms/email-field';
import { PasswordField } from '../forms/password-field';
import { BANK, LONG_NAME, LONG_TEXT, phrase } from '../stories';
import { PageHeader } from './page-header';
import { SplitPage } from './split-page';

const meta = {
  title: 'Shell/SplitPage',
  component: SplitPage,
  args: {
    brand: { name: BANK },
    headline: phrase('auth.welcome.merchant.headline'),
    detail: phrase('auth.welcome.merchant.detail'),
    children: null,
  },
  parameters: { layout: 'fullscreen' },
  argTypes: { children: { control: false } },
  render: (args) => (
    <SplitPage {...args}>
      <PageHeader title={t('auth.signIn')} />
      <Stack>
        <EmailField label={t('auth.email')} size="md" />
        <PasswordField label={t('auth.password')} size="md" />
        <Button size="md">{t('auth.signIn')}</Button>
      </Stack>
    </SplitPage>
  ),
} satisfies Meta<typeof SplitPage>;
export default meta;

type Story = StoryObj<typeof meta>;

export const SignIn: Story = {};

export const LongText: Story = { args: { headline: LONG_NAME, detail: LONG_TEXT } };
