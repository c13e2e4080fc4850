import { TextInput } from '@mantine/core';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { t } from 'i18next';
import { fn } from 'storybook/test';
import { FilterForm } from './filter-form';

const meta = {
  title: 'Filters/Parts/FilterForm',
  component: FilterForm,
  args: { onApply: fn(), children: null },
  argTypes: { children: { control: false } },
  render: (args) => (
    <FilterForm {...args}>
      <TextInput label={t('transactions.filters.terminal')} />
    </FilterForm>
  ),
} satisfies Meta<typeof FilterForm>;
export default meta;

type Story = StoryObj<typeof meta>;

export const OneField: Story = {};
