import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { RowMenu } from './row-menu';

const meta = {
  title: 'Table/RowMenu',
  component: RowMenu,
  args: {
    label: 'Actions for Zainab Kareem',
    actions: [
      { label: 'Change access', onClick: fn() },
      { label: 'Remove', onClick: fn(), isDestructive: true },
    ],
  },
} satisfies Meta<typeof RowMenu>;
export default meta;

export const WithRiskyAction: StoryObj<typeof meta> = {};
