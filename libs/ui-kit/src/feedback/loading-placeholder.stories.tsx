import type { Meta, StoryObj } from '@storybook/react-vite';
import { LoadingPlaceholder } from './loading-placeholder';

const meta = {
  title: 'Feedback/LoadingPlaceholder',
  component: LoadingPlaceholder,
} satisfies Meta<typeof LoadingPlaceholder>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Loading: Story = {};
