import type { Meta, StoryObj } from '@storybook/react-vite';
import { IN_DRAWER, LONG_NAME, LONG_TEXT, MERCHANT, OUTLETS, phrase } from '../stories';
import { Money } from '../values/money';
import { DetailList } from './detail-list';

const meta = {
  title: 'Detail/DetailList',
  component: DetailList,
  args: {
    variant: 'facts',
    items: [
      { label: phrase('reports.transactions.columns.merchantName'), value: MERCHANT },
      { label: phrase('reports.transactions.columns.outletName'), value: OUTLETS[0] },
      { label: phrase('reports.transactions.columns.terminalId'), value: '10000103' },
    ],
  },
  decorators: [IN_DRAWER],
  argTypes: { variant: { control: 'inline-radio', options: ['facts', 'sum'] } },
} satisfies Meta<typeof DetailList>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Facts: Story = {};

export const Sum: Story = {
  args: {
    variant: 'sum',
    items: [
      {
        label: phrase('reports.transactions.columns.amount'),
        value: <Money amount="12750.000" currency="IQD" />,
      },
      {
        label: phrase('reports.transactions.columns.mdr'),
        value: <Money amount="-127.500" currency="IQD" />,
      },
      {
        label: phrase('reports.transactions.columns.netAmount'),
        value: <Money amount="12622.500" currency="IQD" />,
      },
    ],
  },
};

export const LongText: Story = {
  args: {
    items: [
      { label: phrase('reports.transactions.columns.merchantName'), value: LONG_NAME },
      { label: phrase('links.form.description'), value: LONG_TEXT },
    ],
  },
};
