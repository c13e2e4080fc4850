import type { Meta, StoryObj } from '@storybook/react-vite';
import { t } from 'i18next';
import { fn } from 'storybook/test';
import { CALENDAR } from '../stories';
import { DayRangeEditor } from './day-range-editor';

const meta = {
  title: 'Filters/Parts/DayRangeEditor',
  component: DayRangeEditor,
  args: {
    ...CALENDAR,
    range: { from: '2027-02-20', to: '2027-03-10' },
    onApply: fn(),
    children: null,
  },
  argTypes: { children: { control: false } },
  render: (args) => <DayRangeEditor key={JSON.stringify(args.range)} {...args} />,
} satisfies Meta<typeof DayRangeEditor>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Chosen: Story = {};

export const Empty: Story = { args: { range: {} } };

export const Failed: Story = {
  args: { range: { from: '2027-03-10', to: '2027-02-20' } },
  play: ({ canvas, userEvent }) => userEvent.click(canvas.getByText(t('table.filters.apply'))),
};
