import type { Meta, StoryObj } from '@storybook/react-vite';
import { DayText } from './day-text';

const meta = { title: 'Values/DayText', component: DayText } satisfies Meta<typeof DayText>;
export default meta;

export const Day: StoryObj<typeof meta> = { args: { value: '2027-03-01' } };
