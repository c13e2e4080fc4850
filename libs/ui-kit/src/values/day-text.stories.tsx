import type { Meta, StoryObj } from '@storybook/react-vite';
import { DayText } from './day-text';

const meta = {
  title: 'Values/DayText',
  component: DayText,
  args: { value: '2027-03-01' },
  argTypes: { value: { control: 'text' } },
} satisfies Meta<typeof DayText>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Day: Story = {};

export const LongMonthName: Story = { args: { value: '2027-11-28' } };
