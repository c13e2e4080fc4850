import type { Meta, StoryObj } from '@storybook/react-vite';
import { t } from 'i18next';
import { EmptyState } from '../feedback/empty-state';
import { BANK, LOGO, LONG_NAME } from '../stories';
import { PlainPage } from './plain-page';

const meta = {
  title: 'Shell/PlainPage',
  component: PlainPage,
  args: { brand: { name: BANK }, children: null },
  parameters: { layout: 'fullscreen' },
  argTypes: { children: { control: false } },
  render: (args) => (
    <PlainPage {...args}>
      <EmptyState
        isPage
        title={t('shell.notFound.title')}
        description={t('shell.notFound.message')}
      />
    </PlainPage>
  ),
} satisfies Meta<typeof PlainPage>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Notice: Story = {};

export const WithLogo: Story = { args: { brand: { name: BANK, logoUrl: LOGO } } };

export const LongText: Story = { args: { brand: { name: LONG_NAME } } };
