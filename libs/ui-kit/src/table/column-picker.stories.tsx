import type { Meta, StoryObj } from '@storybook/react-vite';
import { transactionsReport } from '@tajir/contracts';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { ColumnPicker } from './column-picker';

export default { title: 'Table/ColumnPicker', component: ColumnPicker } satisfies Meta;

export const Transactions: StoryObj = {
  render: function Transactions() {
    const { t } = useTranslation();
    const [keys, setKeys] = useState<readonly string[]>(transactionsReport.mainColumns);

    return (
      <ColumnPicker
        columns={transactionsReport.columns.map(({ key }) => ({
          key,
          header: t(`reports.transactions.columns.${key}`),
        }))}
        visibleKeys={keys}
        onChange={setKeys}
        onReset={() => setKeys(transactionsReport.mainColumns)}
      />
    );
  },
};
