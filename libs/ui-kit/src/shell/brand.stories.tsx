import type { Meta, StoryObj } from '@storybook/react-vite';
import { BANK, LOGO, LONG_NAME, phrase, within } from '../stories';
import { Brand } from './brand';

const meta = {
  title: 'Shell/Brand',
  component: Brand,
  args: { name: BANK, caption: phrase('shell.applications.merchant') },
  decorators: [within(208)],
} satisfies Meta<typeof Brand>;
export default meta;

type Story = StoryObj<typeof meta>;

export const WithoutLogo: Story = {};

export const WithLogo: Story = { args: { logoUrl: LOGO } };

export const NameAlone: Story = { args: { caption: '' } };

export const LongText: Story = { args: { name: LONG_NAME } };
