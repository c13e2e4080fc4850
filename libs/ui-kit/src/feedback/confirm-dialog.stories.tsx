import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { closable, LONG_NAME, LONG_TEXT, phrase } from '../stories';
import { ConfirmDialog } from './confirm-dialog';

const meta = {
  title: 'Feedback/ConfirmDialog',
  component: ConfirmDialog,
  args: {
    opened: true,
    title: phrase('auth.logOutTitle'),
    children: phrase('auth.logOutMessage'),
    confirmLabel: phrase('auth.logOut'),
    isBusy: false,
    isDestructive: false,
    onConfirm: fn(),
    onClose: fn(),
  },
  decorators: [closable()],
  argTypes: { children: { control: 'text' } },
} satisfies Meta<typeof ConfirmDialog>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Asking: Story = {};

export const Destructive: Story = {
  args: {
    isDestructive: true,
    title: phrase('profile.removal.question'),
    children: phrase('profile.removal.consequence'),
    confirmLabel: phrase('profile.removal.action'),
  },
};

export const Sending: Story = { args: { isBusy: true } };

export const LongText: Story = { args: { title: LONG_NAME, children: LONG_TEXT } };
