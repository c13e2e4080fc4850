import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { ConfirmDialog } from './confirm-dialog';

const meta = {
  title: 'Feedback/ConfirmDialog',
  component: ConfirmDialog,
  args: {
    opened: true,
    title: 'Refund 20,000 IQD?',
    children: 'The money goes back to the card of Zainab Kareem.',
    confirmLabel: 'Refund',
    onConfirm: fn(),
    onClose: fn(),
  },
} satisfies Meta<typeof ConfirmDialog>;
export default meta;

export const Asking: StoryObj<typeof meta> = {};

export const Destructive: StoryObj<typeof meta> = { args: { isDestructive: true } };

export const Sending: StoryObj<typeof meta> = { args: { isBusy: true } };
