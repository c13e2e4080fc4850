import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { AmountRange } from './amount-range';
import { AmountFilter } from './amount-filter';

export default { title: 'Filters/AmountFilter', component: AmountFilter } satisfies Meta;

export const Between: StoryObj = {
  render: function Between() {
    const { t } = useTranslation();
    const [range, setRange] = useState<AmountRange>({ min: '-5000', max: '25000' });

    return (
      <AmountFilter
        label={t('transactions.filters.amount')}
        hint={t('transactions.filters.amountHint')}
        range={range}
        onChange={setRange}
      />
    );
  },
};
