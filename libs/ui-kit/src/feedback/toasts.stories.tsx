import { Button } from '@mantine/core';
import { cleanNotifications } from '@mantine/notifications';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { LONG_TEXT, phrase } from '../stories';
import { showErrorToast, showToast } from './toasts';

interface ToastArgs {
  message: string;
  isFailure: boolean;
}

export default {
  title: 'Feedback/Toasts',
  args: { message: phrase('links.created.one'), isFailure: false },
  render: ({ message, isFailure }) => (
    <Button
      variant="default"
      maw={320}
      onClick={() => (isFailure ? showErrorToast : showToast)(message)}
    >
      {message}
    </Button>
  ),
  // Or they would follow the reader to the next story.
  beforeEach: () => () => cleanNotifications(),
  play: ({ canvas, userEvent }) => userEvent.click(canvas.getByRole('button')),
} satisfies Meta<ToastArgs>;

type Story = StoryObj<ToastArgs>;

export const Success: Story = {};

export const Failure: Story = { args: { message: phrase('common.offline'), isFailure: true } };

export const LongText: Story = { args: { message: LONG_TEXT } };
