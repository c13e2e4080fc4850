import type { Meta, StoryObj } from '@storybook/react-vite';
import { LONG_NAME, phrase } from '../stories';
import { BackLink } from './back-link';

const meta = {
  title: 'Shell/BackLink',
  component: BackLink,
  args: { to: '/orders', children: phrase('shell.navigation.orders') },
} satisfies Meta<typeof BackLink>;
export default meta;

type Story = StoryObj<typeof meta>;

export const ToList: Story = {};

export const LongText: Story = { args: { children: LONG_NAME } };
