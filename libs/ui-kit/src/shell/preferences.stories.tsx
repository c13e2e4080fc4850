import type { Meta, StoryObj } from '@storybook/react-vite';
import { Preferences } from './preferences';

const meta = {
  title: 'Shell/Preferences',
  component: Preferences,
} satisfies Meta<typeof Preferences>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Switches: Story = {};
