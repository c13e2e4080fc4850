import type { Meta, StoryObj } from '@storybook/react-vite';
import { ALL_SHEETS } from '@tajir/contracts';
import { within } from '@tajir/ui-kit/stories';
import { fn } from 'storybook/test';
import { QuestionCard } from './question-card';

const meta = {
  title: 'Product/Import question',
  component: QuestionCard,
  args: {
    question: {
      answer: 'dateOrder',
      cell: '03/04/2027',
      row: 2,
      column: 'Txn Date',
      choices: [
        { value: 'dayFirst', meaning: '2027-04-03' },
        { value: 'monthFirst', meaning: '2027-03-04' },
      ],
    },
    isBusy: false,
    onAnswer: fn(),
  },
  decorators: [within(560)],
} satisfies Meta<typeof QuestionCard>;
export default meta;

type Story = StoryObj<typeof meta>;

export const DateOrder: Story = {};

export const DecimalMark: Story = {
  args: {
    question: {
      answer: 'decimalMark',
      cell: '25.000',
      row: 2,
      column: 'Gross',
      choices: [
        { value: '.', meaning: '25' },
        { value: ',', meaning: '25000' },
      ],
    },
  },
};

export const Sheet: Story = {
  args: {
    question: {
      answer: 'sheet',
      cell: null,
      row: null,
      column: null,
      choices: [
        { value: 'Baghdad', meaning: '1204' },
        { value: 'Erbil', meaning: '310' },
        { value: ALL_SHEETS, meaning: '1514' },
      ],
    },
  },
};

export const Busy: Story = { args: { isBusy: true } };
