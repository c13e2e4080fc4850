import type { Meta, StoryObj } from '@storybook/react-vite';
import { Money } from '@tajir/ui-kit';
import { LONG_NAME, LONG_TEXT, OUTLETS, phrase, within } from '@tajir/ui-kit/stories';
import { t } from 'i18next';
import { BarList } from './bar-list';
import { ChartCard } from './chart-card';

interface CardArgs {
  title: string;
  description: string;
  emptyText: string;
  outlets: readonly string[];
}

const meta = {
  title: 'Charts/ChartCard',
  subcomponents: { ChartCard },
  args: {
    title: phrase('dashboard.outlets.top'),
    description: phrase('dashboard.outlets.bySales'),
    emptyText: phrase('transactions.empty.noneInPeriod'),
    outlets: OUTLETS,
  },
  decorators: [within(560)],
  render: ({ outlets, ...card }) => {
    const items = outlets.map((label, place) => {
      const size = (outlets.length - place) * 1_250_000;
      const figure = <Money amount={String(size)} currency="IQD" />;
      return { key: label, label, size, figure, cells: [figure] };
    });
    const headers = [t('auth.outlet'), t('dashboard.measures.sales')];
    return (
      <ChartCard {...card} table={{ headers, rows: items }}>
        <BarList items={items} />
      </ChartCard>
    );
  },
} satisfies Meta<CardArgs>;
export default meta;

type Story = StoryObj<CardArgs>;

export const Chart: Story = {};

export const AsTable: Story = {
  play: ({ canvas, userEvent }) => userEvent.click(canvas.getByRole('button')),
};

export const Empty: Story = { args: { outlets: [] } };

export const LongText: Story = { args: { title: LONG_NAME, description: LONG_TEXT } };
