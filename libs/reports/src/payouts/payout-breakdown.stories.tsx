import type { Meta, StoryObj } from '@storybook/react-vite';
import { IN_DRAWER } from '@tajir/ui-kit/stories';
import { PayoutBreakdown, type PayoutSums } from './payout-breakdown';

const meta = {
  title: 'Product/Payout breakdown',
  subcomponents: { PayoutBreakdown },
  args: {
    status: 'reconciled',
    currency: 'IQD',
    sales: '4821250.000',
    refunds: '-125000.000',
    chargebacks: '-40000.000',
    fees: '48212.500',
    adjustments: '0.000',
    difference: '0.000',
    amount: '4608037.500',
  },
  decorators: [IN_DRAWER],
  argTypes: { status: { control: 'inline-radio', options: ['reconciled', 'unreconciled'] } },
  render: (payout) => <PayoutBreakdown payout={payout} />,
} satisfies Meta<PayoutSums>;
export default meta;

type Story = StoryObj<PayoutSums>;

export const Reconciled: Story = {};

export const WithAdjustment: Story = { args: { adjustments: '-25000.000', amount: '4583037.500' } };

export const Short: Story = {
  args: { status: 'unreconciled', difference: '-8037.500', amount: '4600000.000' },
};
