import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { CALENDAR, editable } from '../stories';
import { RangeCalendar } from './range-calendar';

const meta = {
  title: 'Filters/Parts/RangeCalendar',
  component: RangeCalendar,
  args: {
    ...CALENDAR,
    range: { from: '2027-02-20', to: '2027-03-10' },
    month: '2027-02-01',
    onChange: fn(),
    onMonthChange: fn(),
  },
  decorators: [editable('range'), editable('month', 'onMonthChange')],
} satisfies Meta<typeof RangeCalendar>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Chosen: Story = {};

export const Empty: Story = { args: { range: {} } };
