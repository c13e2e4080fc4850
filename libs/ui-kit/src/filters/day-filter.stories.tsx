import type { Meta, StoryObj } from '@storybook/react-vite';
import { t } from 'i18next';
import { useState } from 'react';
import { DayFilter } from './day-filter';

export default { title: 'Filters/DayFilter', component: DayFilter } satisfies Meta<
  typeof DayFilter
>;

const TODAY = '2026-03-18';

function ChosenDay() {
  const [day, setDay] = useState(TODAY);
  return (
    <DayFilter label={t('shifts.day')} day={day} onChange={setDay} today={TODAY} weekend={[5, 6]} />
  );
}

export const Today: StoryObj = { render: () => <ChosenDay /> };
