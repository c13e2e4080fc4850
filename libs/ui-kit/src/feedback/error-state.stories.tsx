import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { LONG_NAME, LONG_TEXT, phrase } from '../stories';
import { ErrorState } from './error-state';

const meta = {
  title: 'Feedback/ErrorState',
  component: ErrorState,
  args: { message: phrase('common.offline'), isPage: false, onRetry: fn() },
  argTypes: { message: { control: 'text' }, title: { control: 'text' } },
} satisfies Meta<typeof ErrorState>;
export default meta;

type Story = StoryObj<typeof meta>;

export const WithRetry: Story = {};

export const Final: Story = { args: { message: phrase('shell.forbidden'), onRetry: undefined } };

export const WholePage: Story = { args: { isPage: true } };

export const LongText: Story = { args: { title: LONG_NAME, message: LONG_TEXT } };
