import type { Meta, StoryObj } from '@storybook/react-vite';
import { DateTime } from './date-time';

const meta = {
  title: 'Values/DateTime',
  component: DateTime,
  args: { value: '2027-02-28T21:30:15Z', timeZone: 'Asia/Baghdad' },
} satisfies Meta<typeof DateTime>;
export default meta;

export const InBaghdad: StoryObj<typeof meta> = {};

export const WithSeconds: StoryObj<typeof meta> = { args: { withSeconds: true } };
