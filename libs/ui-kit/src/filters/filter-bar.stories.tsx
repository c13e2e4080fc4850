import type { Meta, StoryObj } from '@storybook/react-vite';
import { t } from 'i18next';
import { editable, IN_DRAWER } from '../stories';
import { FilterBar } from './filter-bar';
import { TextFilter } from './text-filter';

const FIELDS = ['rrn', 'terminalId', 'batchNumber'] as const;

interface BarArgs {
  values: Partial<Record<(typeof FIELDS)[number], string>>;
  onChange: (values: BarArgs['values']) => void;
}

const meta = {
  title: 'Filters/FilterBar',
  subcomponents: { FilterBar },
  args: { values: { rrn: '000731942058' } },
  decorators: [editable('values')],
  render: ({ values, onChange }) => (
    <FilterBar onClearAll={Object.values(values).some(Boolean) ? () => onChange({}) : undefined}>
      {FIELDS.map((key) => (
        <TextFilter
          key={key}
          label={t(`reports.transactions.columns.${key}`)}
          value={values[key]}
          onChange={(value) => onChange({ ...values, [key]: value })}
        />
      ))}
    </FilterBar>
  ),
} satisfies Meta<BarArgs>;
export default meta;

type Story = StoryObj<BarArgs>;

export const WithClearAll: Story = {};

export const Unset: Story = { args: { values: {} } };

export const Wrapping: Story = {
  args: { values: { rrn: '000731942058', terminalId: '10000103', batchNumber: '000412' } },
  decorators: [IN_DRAWER],
};
