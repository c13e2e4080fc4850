import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { TextFilter } from './text-filter';
import { FilterBar } from './filter-bar';

export default { title: 'Filters/FilterBar', component: FilterBar } satisfies Meta;

export const WithClearAll: StoryObj = {
  render: function WithClearAll() {
    const { t } = useTranslation();
    const [values, setValues] = useState<Partial<Record<string, string>>>({ rrn: '000731942058' });
    const isSet = Object.values(values).some(Boolean);

    return (
      <FilterBar onClearAll={isSet ? () => setValues({}) : undefined}>
        {(['rrn', 'terminalId', 'batchNumber'] as const).map((key) => (
          <TextFilter
            key={key}
            label={t(`reports.transactions.columns.${key}`)}
            value={values[key]}
            onChange={(value) => setValues({ ...values, [key]: value })}
          />
        ))}
      </FilterBar>
    );
  },
};
