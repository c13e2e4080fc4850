import type { Meta, StoryObj } from '@storybook/react-vite';
import { useTranslation } from 'react-i18next';
import { Identifier } from '../values/identifier';
import { DetailSection } from './detail-section';

export default { title: 'Detail/DetailSection', component: DetailSection } satisfies Meta;

export const References: StoryObj = {
  render: function References() {
    const { t } = useTranslation();
    return (
      <DetailSection title={t('transactions.detail.references')}>
        <Identifier value="000731942058" copyable />
      </DetailSection>
    );
  },
};
