import type { Meta, StoryObj } from '@storybook/react-vite';
import { orderTotals, parseAmount, type Rate } from '@tajir/domain';
import { FormFailure } from '@tajir/ui-kit';
import { IN_DRAWER } from '@tajir/ui-kit/stories';
import { t } from 'i18next';
import { surchargeOn } from './order-sums';
import { SumsList } from './sums-list';

/** The sums are worked out by the product's own rule. */
interface OrderArgs {
  currency: string;
  subtotal: string;
  discountPercent: string;
  taxPercent: string;
  surchargePercent: string;
}

const percent = (value: string): Rate => ({ type: 'percentage', value });

const meta = {
  title: 'Product/Order totals',
  subcomponents: { SumsList },
  args: {
    currency: 'IQD',
    subtotal: '185000',
    discountPercent: '10',
    taxPercent: '5',
    surchargePercent: '2',
  },
  decorators: [IN_DRAWER],
  argTypes: { currency: { control: 'inline-radio', options: ['IQD', 'USD', 'JOD'] } },
  render: ({ currency, subtotal, discountPercent, taxPercent, surchargePercent }) => {
    const price = parseAmount(subtotal, currency);
    const lines = price.ok ? [{ priceMinor: price.minor, quantity: 1 }] : [];
    const rates = { discount: percent(discountPercent), tax: percent(taxPercent) };
    const totals = orderTotals({ currency, lines, ...rates });
    if (!totals.ok) return <FormFailure>{t('validation.notAPercentage')}</FormFailure>;

    const surchargeMinor = surchargeOn(totals.totalMinor, currency, [
      { currency, ...percent(surchargePercent) },
    ]);
    return <SumsList sums={{ ...totals, ...rates, currency, surchargeMinor }} />;
  },
} satisfies Meta<OrderArgs>;
export default meta;

type Story = StoryObj<OrderArgs>;

export const Everything: Story = {};

export const Plain: Story = {
  args: { discountPercent: '0', taxPercent: '0', surchargePercent: '0' },
};

export const InDollars: Story = { args: { currency: 'USD', subtotal: '149.99' } };

export const Empty: Story = { args: { subtotal: '0' } };
