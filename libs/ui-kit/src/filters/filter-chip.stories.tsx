import { TextInput } from '@mantine/core';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { t } from 'i18next';
import { fn } from 'storybook/test';
import { LONG_NAME, OUTLETS, phrase } from '../stories';
import { FilterChip } from './filter-chip';
import { FilterForm } from './filter-form';

const meta = {
  title: 'Filters/Parts/FilterChip',
  component: FilterChip,
  args: {
    label: phrase('auth.outlet'),
    summary: OUTLETS[0],
    onClear: fn(),
    children: (close) => (
      <FilterForm onApply={close}>
        <TextInput label={t('auth.outlet')} />
      </FilterForm>
    ),
  },
  argTypes: { children: { control: false }, icon: { control: false } },
} satisfies Meta<typeof FilterChip>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Chosen: Story = {};

export const Unset: Story = { args: { summary: undefined } };

export const AlwaysSet: Story = { args: { onClear: undefined } };

export const LongText: Story = { args: { summary: LONG_NAME } };
