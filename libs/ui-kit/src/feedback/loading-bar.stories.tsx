import type { Meta, StoryObj } from '@storybook/react-vite';
import { LoadingBar } from './loading-bar';

const meta = { title: 'Feedback/LoadingBar', component: LoadingBar } satisfies Meta<
  typeof LoadingBar
>;
export default meta;

export const Loading: StoryObj<typeof meta> = {};
