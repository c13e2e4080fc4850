import type { Meta, StoryObj } from '@storybook/react-vite';
import { editable, phrase, within } from '@tajir/ui-kit/stories';
import { fn } from 'storybook/test';
import { FieldMapper, type MapperField } from './field-mapper';

const CURRENCY: MapperField = {
  key: 'currency',
  label: phrase('reports.transactions.columns.currency'),
  isRequired: true,
  constant: true,
};

const meta = {
  title: 'Product/Field mapper',
  component: FieldMapper,
  args: {
    field: CURRENCY,
    columns: [
      { header: 'Txn Date', samples: ['03/04/2027', '04/04/2027'] },
      { header: 'Gross', samples: ['25,000', '12,750', '140,000'] },
      { header: 'Ccy', samples: ['IQD', 'USD'] },
    ],
    source: { column: 'Ccy' },
    onChange: fn(),
  },
  decorators: [editable('source'), within(640)],
} satisfies Meta<typeof FieldMapper>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Column: Story = {};

export const OneValue: Story = { args: { source: { constant: 'IQD' } } };

export const Empty: Story = { args: { source: undefined } };

export const Failed: Story = {
  args: { source: undefined, field: { ...CURRENCY, error: phrase('validation.required') } },
};
