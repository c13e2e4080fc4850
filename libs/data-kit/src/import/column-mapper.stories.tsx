import type { Meta, StoryObj } from '@storybook/react-vite';
import { editable, phrase, within } from '@tajir/ui-kit/stories';
import { fn } from 'storybook/test';
import { ColumnMapper, type MapperField } from './column-mapper';

const FIELDS: MapperField[] = [
  { key: 'date', label: phrase('reports.transactions.columns.transactionDate'), isRequired: true },
  { key: 'amount', label: phrase('reports.transactions.columns.amount'), isRequired: true },
  {
    key: 'currency',
    label: phrase('reports.transactions.columns.currency'),
    isRequired: true,
    constant: true,
  },
  { key: 'card', label: phrase('reports.transactions.columns.cardNumber') },
];

const meta = {
  title: 'Product/Column mapper',
  component: ColumnMapper,
  args: {
    fields: FIELDS,
    columns: [
      { header: 'Txn Date', samples: ['03/04/2027', '04/04/2027'] },
      { header: 'Gross', samples: ['25,000', '12,750', '140,000'] },
      { header: 'PAN', samples: ['411111******1111'] },
    ],
    mapping: {
      date: { column: 'Txn Date' },
      amount: { column: 'Gross' },
      currency: { constant: 'IQD' },
    },
    onChange: fn(),
  },
  decorators: [editable('mapping'), within(640)],
} satisfies Meta<typeof ColumnMapper>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Mapped: Story = {};

export const Empty: Story = { args: { mapping: {} } };

export const Failed: Story = {
  args: {
    mapping: {},
    fields: FIELDS.map((field) => ({
      ...field,
      error: field.isRequired ? phrase('validation.required') : undefined,
    })),
  },
};
