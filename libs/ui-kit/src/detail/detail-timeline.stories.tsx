import type { Meta, StoryObj } from '@storybook/react-vite';
import { useTranslation } from 'react-i18next';
import { DayText } from '../values/day-text';
import { DetailTimeline } from './detail-timeline';

export default { title: 'Detail/DetailTimeline', component: DetailTimeline } satisfies Meta;

export const AwaitingSettlement: StoryObj = {
  render: function AwaitingSettlement() {
    const { t } = useTranslation();
    return (
      <DetailTimeline
        events={[
          { title: t('transactions.detail.made'), when: <DayText value="2025-03-06" /> },
          {
            title: t('transactions.detail.toSettle'),
            when: <DayText value="2025-03-09" />,
            isPending: true,
          },
        ]}
      />
    );
  },
};
