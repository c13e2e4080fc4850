import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { CUSTOMER, phrase } from '../stories';
import { openPopover } from '../stories/open-popover';
import { RowMenu } from './row-menu';

const meta = {
  title: 'Table/RowMenu',
  component: RowMenu,
  args: {
    label: CUSTOMER,
    actions: [
      { label: phrase('links.reschedule.action'), onClick: fn() },
      { label: phrase('links.cancel.action'), onClick: fn(), isDestructive: true },
    ],
  },
  parameters: { layout: 'centered' },
} satisfies Meta<typeof RowMenu>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Closed: Story = {};

export const Open: Story = { play: openPopover };
