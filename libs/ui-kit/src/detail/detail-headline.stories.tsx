import type { Meta, StoryObj } from '@storybook/react-vite';
import { IN_DRAWER, phrase } from '../stories';
import { Money } from '../values/money';
import { StatusBadge } from '../values/status-badge';
import { DetailHeadline } from './detail-headline';

interface HeadlineArgs {
  amount: string;
  status: string;
}

const meta = {
  title: 'Detail/DetailHeadline',
  subcomponents: { DetailHeadline },
  args: { amount: '12750.000', status: phrase('reports.payouts.choices.status.reconciled') },
  decorators: [IN_DRAWER],
  render: ({ amount, status }) => (
    <DetailHeadline status={<StatusBadge tone="done">{status}</StatusBadge>}>
      <Money amount={amount} currency="IQD" />
    </DetailHeadline>
  ),
} satisfies Meta<HeadlineArgs>;
export default meta;

type Story = StoryObj<HeadlineArgs>;

export const Amount: Story = {};

export const LargeAmount: Story = { args: { amount: '9876543210987.654' } };
