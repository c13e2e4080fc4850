import type { Meta, StoryObj } from '@storybook/react-vite';
import { TRANSACTION_TYPES } from '@tajir/contracts';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { ChoiceFilter } from './choice-filter';

export default { title: 'Filters/ChoiceFilter', component: ChoiceFilter } satisfies Meta;

export const Types: StoryObj = {
  render: function Types() {
    const { t } = useTranslation();
    const [values, setValues] = useState(['refund']);
    const options = TRANSACTION_TYPES.map((value) => ({
      value,
      label: t(`reports.transactions.choices.type.${value}`),
    }));

    return (
      <ChoiceFilter
        label={t('transactions.filters.type')}
        options={options}
        values={values}
        onChange={setValues}
      />
    );
  },
};
