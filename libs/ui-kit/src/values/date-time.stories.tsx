import type { Meta, StoryObj } from '@storybook/react-vite';
import { DateTime } from './date-time';

const meta = {
  title: 'Values/DateTime',
  component: DateTime,
  args: { value: '2027-02-28T21:30:15Z', timeZone: 'Asia/Baghdad', withSeconds: false },
  argTypes: {
    timeZone: { control: 'inline-radio', options: ['Asia/Baghdad', 'Asia/Beirut', 'UTC'] },
  },
} satisfies Meta<typeof DateTime>;
export default meta;

type Story = StoryObj<typeof meta>;

export const InBaghdad: Story = {};

export const WithSeconds: Story = { args: { withSeconds: true } };
