import type { Meta, StoryObj } from '@storybook/react-vite';
import { DATE_BASES } from '@tajir/contracts';
import { fn } from 'storybook/test';
import { CALENDAR, editable } from '../stories';
import { openPopover } from '../stories/open-popover';
import { DateRangeFilter } from './date-range-filter';
import { namedPeriods } from './period';

const meta = {
  title: 'Filters/DateRangeFilter',
  component: DateRangeFilter,
  args: { ...CALENDAR, period: 'last30Days', basis: 'transaction', onChange: fn() },
  decorators: [editable('period'), editable('basis', 'onBasisChange')],
  argTypes: {
    period: { control: 'select', options: namedPeriods() },
    basis: { control: 'inline-radio', options: DATE_BASES },
  },
} satisfies Meta<typeof DateRangeFilter>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Preset: Story = {};

export const GivenDays: Story = { args: { period: { from: '2027-02-01', to: '2027-02-28' } } };

export const OpenEnded: Story = { args: { period: { from: '2027-02-01' } } };

export const Open: Story = { play: openPopover };

export const LebaneseWeekend: Story = {
  args: { weekend: [6, 0], basis: undefined },
  play: openPopover,
};
