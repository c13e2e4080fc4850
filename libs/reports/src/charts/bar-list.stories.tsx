import type { Meta, StoryObj } from '@storybook/react-vite';
import { Money } from '@tajir/ui-kit';
import { LONG_NAME, OUTLETS, within } from '@tajir/ui-kit/stories';
import { BarList } from './bar-list';

const SALES = [18_420_000, 12_975_500, 7_310_250, 3_150_000, 640_750];

const ITEMS = OUTLETS.map((label, place) => {
  const size = SALES[place] ?? 0;
  return {
    key: String(place),
    label,
    size,
    figure: <Money amount={String(size)} currency="IQD" />,
    to: '/transactions',
  };
});

const meta = {
  title: 'Charts/BarList',
  component: BarList,
  args: { items: ITEMS },
  decorators: [within(520)],
} satisfies Meta<typeof BarList>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Ranking: Story = {};

export const OneBar: Story = { args: { items: ITEMS.slice(0, 1) } };

export const LongText: Story = {
  args: { items: ITEMS.map((item) => ({ ...item, label: LONG_NAME })) },
};
