import type { Meta, StoryObj } from '@storybook/react-vite';
import { IN_DRAWER, LONG_NAME, LONG_TEXT, OUTLETS, phrase } from '../stories';
import { DayText } from '../values/day-text';
import { DetailTimeline } from './detail-timeline';

const MADE = {
  title: phrase('transactions.detail.made'),
  detail: OUTLETS[0],
  when: <DayText value="2027-03-04" />,
};
const SETTLEMENT_DAY = <DayText value="2027-03-07" />;

const meta = {
  title: 'Detail/DetailTimeline',
  component: DetailTimeline,
  args: { events: [MADE, { title: phrase('transactions.detail.settled'), when: SETTLEMENT_DAY }] },
  decorators: [IN_DRAWER],
} satisfies Meta<typeof DetailTimeline>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Finished: Story = {};

export const Awaiting: Story = {
  args: {
    events: [
      MADE,
      { title: phrase('transactions.detail.toSettle'), when: SETTLEMENT_DAY, isPending: true },
    ],
  },
};

export const LongText: Story = {
  args: { events: [MADE, { title: LONG_NAME, detail: LONG_TEXT, when: SETTLEMENT_DAY }] },
};
