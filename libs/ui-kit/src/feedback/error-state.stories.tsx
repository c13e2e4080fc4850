import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { ErrorState } from './error-state';

const meta = { title: 'Feedback/ErrorState', component: ErrorState } satisfies Meta<
  typeof ErrorState
>;
export default meta;

export const WithRetry: StoryObj<typeof meta> = {
  args: { message: 'Network Error', onRetry: fn() },
};
