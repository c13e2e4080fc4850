import type { Meta, StoryObj } from '@storybook/react-vite';
import { Button } from '@mantine/core';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Money } from '../values/money';
import { DetailDrawer } from './detail-drawer';

export default { title: 'Detail/DetailDrawer', component: DetailDrawer } satisfies Meta;

export const Transaction: StoryObj = {
  render: function Transaction() {
    const { t } = useTranslation();
    const [isOpen, setOpen] = useState(true);
    const title = t('transactions.detail.title');

    return (
      <>
        <Button onClick={() => setOpen(true)}>{title}</Button>
        <DetailDrawer title={title} isOpen={isOpen} onClose={() => setOpen(false)}>
          <Money amount="12750.000" currency="IQD" />
        </DetailDrawer>
      </>
    );
  },
};
