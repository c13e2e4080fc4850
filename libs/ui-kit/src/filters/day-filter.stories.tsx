import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { CALENDAR, editable, phrase } from '../stories';
import { openPopover } from '../stories/open-popover';
import { DayFilter } from './day-filter';

const meta = {
  title: 'Filters/DayFilter',
  component: DayFilter,
  args: { ...CALENDAR, label: phrase('shifts.day'), day: CALENDAR.today, onChange: fn() },
  decorators: [editable('day')],
} satisfies Meta<typeof DayFilter>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Today: Story = {};

export const EarlierDay: Story = { args: { day: '2027-03-02' } };

export const Open: Story = { play: openPopover };
