import type { Meta, StoryObj } from '@storybook/react-vite';
import { editable, IN_FORM, LONG_NAME, LONG_TEXT, phrase } from '../stories';
import { FIELD, FIELD_CONTROLS } from '../stories/fields';
import { CountField } from './count-field';

const meta = {
  title: 'Forms/CountField',
  component: CountField,
  args: { ...FIELD, label: phrase('links.form.count'), value: '12', disabled: false },
  decorators: [editable(), IN_FORM],
  argTypes: FIELD_CONTROLS,
} satisfies Meta<typeof CountField>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Filled: Story = {};

export const Empty: Story = { args: { value: '' } };

export const Failed: Story = { args: { value: '2.5', error: phrase('validation.notAnInteger') } };

export const Disabled: Story = { args: { disabled: true } };

export const LongText: Story = { args: { label: LONG_NAME, description: LONG_TEXT } };
