import type { Meta, StoryObj } from '@storybook/react-vite';
import { editable, IN_FORM, LONG_NAME, LONG_TEXT, phrase } from '../stories';
import { FIELD, FIELD_CONTROLS } from '../stories/fields';
import { FigureField } from './figure-field';

const meta = {
  title: 'Forms/FigureField',
  component: FigureField,
  args: {
    ...FIELD,
    label: phrase('links.form.reminder'),
    value: '3',
    disabled: false,
    unit: phrase('links.form.daysUnit'),
  },
  decorators: [editable(), IN_FORM],
  argTypes: FIELD_CONTROLS,
} satisfies Meta<typeof FigureField>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Filled: Story = {};

export const Empty: Story = { args: { value: '' } };

export const Failed: Story = { args: { value: '-1', error: phrase('validation.negative') } };

export const Disabled: Story = { args: { disabled: true } };

export const LongText: Story = { args: { label: LONG_NAME, description: LONG_TEXT } };
