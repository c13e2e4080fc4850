import type { Meta, StoryObj } from '@storybook/react-vite';
import { OfflineNotice } from './offline-notice';

const meta = {
  title: 'Feedback/OfflineNotice',
  component: OfflineNotice,
} satisfies Meta<typeof OfflineNotice>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Offline: Story = {};
