import type { Meta, StoryObj } from '@storybook/react-vite';
import { IN_DRAWER, LONG_NAME, LONG_TEXT, phrase } from '../stories';
import { Identifier } from '../values/identifier';
import { DetailSection } from './detail-section';

const meta = {
  title: 'Detail/DetailSection',
  component: DetailSection,
  args: {
    title: phrase('transactions.detail.references'),
    children: <Identifier value="000731942058" copyable />,
  },
  decorators: [IN_DRAWER],
  argTypes: { children: { control: false } },
} satisfies Meta<typeof DetailSection>;
export default meta;

type Story = StoryObj<typeof meta>;

export const References: Story = {};

export const LongText: Story = { args: { title: LONG_NAME, children: LONG_TEXT } };
