import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { TextFilter } from './text-filter';

export default { title: 'Filters/TextFilter', component: TextFilter } satisfies Meta;

export const Terminal: StoryObj = {
  render: function Terminal() {
    const { t } = useTranslation();
    const [value, setValue] = useState<string>();
    return (
      <TextFilter label={t('transactions.filters.terminal')} value={value} onChange={setValue} />
    );
  },
};
