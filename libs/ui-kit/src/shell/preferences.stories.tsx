import type { Meta, StoryObj } from '@storybook/react-vite';
import { LanguageMenu } from './language-menu';
import { Preferences } from './preferences';

const meta = {
  title: 'Shell/Preferences',
  component: Preferences,
  subcomponents: { LanguageMenu },
} satisfies Meta<typeof Preferences>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Switches: Story = {};
