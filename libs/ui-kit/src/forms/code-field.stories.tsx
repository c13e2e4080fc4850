import type { Meta, StoryObj } from '@storybook/react-vite';
import { editable, IN_FORM, LONG_NAME, LONG_TEXT, phrase } from '../stories';
import { FIELD, FIELD_CONTROLS } from '../stories/fields';
import { CodeField } from './code-field';

const meta = {
  title: 'Forms/CodeField',
  component: CodeField,
  args: { ...FIELD, label: phrase('forms.code'), value: '204816', disabled: false },
  decorators: [editable(), IN_FORM],
  argTypes: FIELD_CONTROLS,
} satisfies Meta<typeof CodeField>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Filled: Story = {};

export const Empty: Story = { args: { value: '' } };

export const Failed: Story = { args: { value: '2048', error: phrase('validation.codeInvalid') } };

export const Disabled: Story = { args: { disabled: true } };

export const LongText: Story = { args: { label: LONG_NAME, description: LONG_TEXT } };
