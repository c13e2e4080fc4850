import type { Meta, StoryObj } from '@storybook/react-vite';
import { t } from 'i18next';
import { CurrencyTotals } from './currency-totals';

const DINARS = {
  currency: 'IQD',
  rows: 1204,
  gross: '48212750.000',
  fee: '482127.500',
  net: '47730622.500',
};
const DOLLARS = { currency: 'USD', rows: 2, gross: '40.00', fee: '0.40', net: '39.60' };

const meta = {
  title: 'Table/CurrencyTotals',
  component: CurrencyTotals,
  args: {
    totals: [DINARS, DOLLARS],
    hasNoFees: false,
    describeRows: (count) => t('transactions.count', { count }),
  },
  argTypes: { describeRows: { control: false } },
} satisfies Meta<typeof CurrencyTotals>;
export default meta;

type Story = StoryObj<typeof meta>;

export const TwoCurrencies: Story = {};

export const WithLitres: Story = { args: { totals: [{ ...DINARS, litres: '107139.444' }] } };

export const WithoutFees: Story = { args: { hasNoFees: true } };

export const Loading: Story = { args: { totals: undefined } };
