import type { Meta, StoryObj } from '@storybook/react-vite';
import { editable, IN_FORM, LONG_NAME, LONG_TEXT, phrase } from '../stories';
import { FIELD, FIELD_CONTROLS } from '../stories/fields';
import { PasswordField } from './password-field';

const meta = {
  title: 'Forms/PasswordField',
  component: PasswordField,
  args: { ...FIELD, label: phrase('auth.password'), value: 'Basra#2027', disabled: false },
  decorators: [editable(), IN_FORM],
  argTypes: FIELD_CONTROLS,
} satisfies Meta<typeof PasswordField>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Filled: Story = {};

export const Empty: Story = { args: { value: '' } };

export const Failed: Story = {
  args: { value: 'Basra', error: phrase('validation.passwordWrong') },
};

export const Disabled: Story = { args: { disabled: true } };

export const LongText: Story = { args: { label: LONG_NAME, description: LONG_TEXT } };
