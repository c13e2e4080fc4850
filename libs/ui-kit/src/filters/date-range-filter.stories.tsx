import type { Meta, StoryObj } from '@storybook/react-vite';
import type { DateBasis } from '@tajir/contracts';
import { useState } from 'react';
import { DateRangeFilter } from './date-range-filter';
import type { Period } from './period';

export default {
  title: 'Filters/DateRangeFilter',
  component: DateRangeFilter,
  args: { today: '2025-04-15', weekend: [5, 6] },
  render: function Editable(args) {
    const [period, setPeriod] = useState<Period>(args.period);
    const [basis, setBasis] = useState<DateBasis>('transaction');

    return (
      <DateRangeFilter
        {...args}
        period={period}
        onChange={setPeriod}
        basis={basis}
        onBasisChange={setBasis}
      />
    );
  },
} satisfies Meta<typeof DateRangeFilter>;

type Story = StoryObj<typeof DateRangeFilter>;

export const Preset: Story = { args: { period: 'last30Days' } };
export const GivenDays: Story = { args: { period: { from: '2025-03-01', to: '2025-03-31' } } };
export const LebaneseWeekend: Story = { args: { period: 'thisMonth', weekend: [6, 0] } };
