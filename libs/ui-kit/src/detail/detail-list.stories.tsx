import type { Meta, StoryObj } from '@storybook/react-vite';
import { useTranslation } from 'react-i18next';
import { Money } from '../values/money';
import { DetailList } from './detail-list';

export default { title: 'Detail/DetailList', component: DetailList } satisfies Meta;

const AMOUNTS = [
  ['amount', '12750.000'],
  ['mdr', '-127.500'],
  ['netAmount', '12622.500'],
] as const;

export const Sum: StoryObj<typeof DetailList> = {
  args: { variant: 'sum' },
  render: function Amounts({ variant }) {
    const { t } = useTranslation();
    const items = AMOUNTS.map(([key, amount]) => ({
      label: t(`reports.transactions.columns.${key}`),
      value: <Money amount={amount} currency="IQD" />,
    }));

    return <DetailList variant={variant} items={items} />;
  },
};

export const Facts: StoryObj<typeof DetailList> = { ...Sum, args: { variant: 'facts' } };
