import { Button } from '@mantine/core';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { t } from 'i18next';
import { LONG_NAME, LONG_TEXT, phrase } from '../stories';
import { PageHeader } from './page-header';

const meta = {
  title: 'Shell/PageHeader',
  component: PageHeader,
  args: {
    title: phrase('shell.navigation.paymentLinks'),
    description: phrase('links.description'),
  },
  argTypes: { actions: { control: false } },
} satisfies Meta<typeof PageHeader>;
export default meta;

type Story = StoryObj<typeof meta>;

export const WithAction: Story = {
  render: (args) => <PageHeader {...args} actions={<Button>{t('links.create')}</Button>} />,
};

export const TitleAlone: Story = { args: { description: '' } };

export const LongText: Story = {
  ...WithAction,
  args: { title: LONG_NAME, description: LONG_TEXT },
};
