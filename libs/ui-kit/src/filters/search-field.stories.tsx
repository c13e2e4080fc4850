import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { SearchField } from './search-field';

export default { title: 'Filters/SearchField', component: SearchField } satisfies Meta;

export const Transactions: StoryObj = {
  render: function Transactions() {
    const { t } = useTranslation();
    const [value, setValue] = useState('');
    return <SearchField label={t('transactions.search')} value={value} onChange={setValue} />;
  },
};
