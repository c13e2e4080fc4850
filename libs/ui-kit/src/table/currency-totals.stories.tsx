import type { Meta, StoryObj } from '@storybook/react-vite';
import { t } from 'i18next';
import { CurrencyTotals } from './currency-totals';

export default {
  title: 'Table/CurrencyTotals',
  component: CurrencyTotals,
  args: { describeRows: (count) => t('transactions.count', { count }) },
} satisfies Meta<typeof CurrencyTotals>;

type Story = StoryObj<typeof CurrencyTotals>;

export const TwoCurrencies: Story = {
  args: {
    totals: [
      {
        currency: 'IQD',
        rows: 1204,
        gross: '48212750.000',
        fee: '482127.500',
        net: '47730622.500',
      },
      { currency: 'USD', rows: 2, gross: '40.00', fee: '0.40', net: '39.60' },
    ],
  },
};

export const Loading: Story = { args: { totals: undefined } };
