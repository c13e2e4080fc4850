import type { Meta, StoryObj } from '@storybook/react-vite';
import { addDays } from '@tajir/domain';
import { useFormat } from '@tajir/i18n';
import { CALENDAR, within } from '@tajir/ui-kit/stories';
import { t } from 'i18next';
import { TrendChart, type TrendPoint } from './trend-chart';

interface TrendArgs {
  days: number;
  /** The last days, for which rows may still arrive. */
  openDays: number;
  hasPeriodBefore: boolean;
  usualSales: number;
}

/** In percent of the usual, for each day of a week. */
const WEEK = [92, 100, 96, 108, 141, 64, 118];

function SampleTrend({ days, openDays, hasPeriodBefore, usualSales }: TrendArgs) {
  const { formatDay, formatDayOfYear, formatMoney } = useFormat();
  const salesOn = (index: number) =>
    Math.round((usualSales * ((WEEK[index % WEEK.length] ?? 0) + index)) / 100);

  const points = Array.from({ length: days }, (_, index): TrendPoint => {
    const day = addDays(CALENDAR.today, index + 1 - days);
    const label = `${formatDay(day)}: ${formatMoney(String(salesOn(index)), 'IQD')}`;
    return {
      to: `/transactions?from=${day}`,
      tick: formatDayOfYear(day),
      value: salesOn(index),
      previous: hasPeriodBefore ? salesOn(index + 2) * 0.8 : null,
      isOpen: index >= days - openDays,
      label,
      tooltip: label,
    };
  });
  return <TrendChart label={t('dashboard.measures.sales')} points={points} />;
}

const meta = {
  title: 'Charts/TrendChart',
  subcomponents: { TrendChart },
  args: { days: 30, openDays: 2, hasPeriodBefore: true, usualSales: 2_400_000 },
  decorators: [within(880)],
  argTypes: { days: { control: { type: 'range', min: 1, max: 92 } } },
  render: (args) => <SampleTrend {...args} />,
} satisfies Meta<TrendArgs>;
export default meta;

type Story = StoryObj<TrendArgs>;

export const Month: Story = {};

export const WithoutPeriodBefore: Story = { args: { hasPeriodBefore: false, openDays: 0 } };

export const OneDay: Story = { args: { days: 1, openDays: 0 } };

export const NoSales: Story = { args: { days: 7, usualSales: 0 } };
