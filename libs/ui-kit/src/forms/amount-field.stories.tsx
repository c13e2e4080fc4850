import type { Meta, StoryObj } from '@storybook/react-vite';
import { editable, IN_FORM, LONG_NAME, LONG_TEXT, phrase } from '../stories';
import { FIELD, FIELD_CONTROLS } from '../stories/fields';
import { AmountField } from './amount-field';

const meta = {
  title: 'Forms/AmountField',
  component: AmountField,
  args: {
    ...FIELD,
    label: phrase('links.form.amount'),
    value: '25,000',
    disabled: false,
    currency: 'IQD',
  },
  decorators: [editable(), IN_FORM],
  argTypes: {
    ...FIELD_CONTROLS,
    currency: { control: 'inline-radio', options: ['IQD', 'USD', 'JOD'] },
  },
} satisfies Meta<typeof AmountField>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Filled: Story = {};

export const Empty: Story = { args: { value: '' } };

export const Percentage: Story = { args: { value: '2.5', currency: undefined, unit: '%' } };

export const Failed: Story = { args: { value: '12.5.0', error: phrase('validation.notAnAmount') } };

export const Disabled: Story = { args: { disabled: true } };

export const LongText: Story = { args: { label: LONG_NAME, description: LONG_TEXT } };
