import type { Meta, StoryObj } from '@storybook/react-vite';
import { editable, IN_FORM, LONG_NAME, LONG_TEXT, phrase } from '../stories';
import { FIELD, FIELD_CONTROLS } from '../stories/fields';
import { EmailField } from './email-field';

const meta = {
  title: 'Forms/EmailField',
  component: EmailField,
  args: { ...FIELD, label: phrase('auth.email'), value: 'zainab@market.example', disabled: false },
  decorators: [editable(), IN_FORM],
  argTypes: FIELD_CONTROLS,
} satisfies Meta<typeof EmailField>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Filled: Story = {};

export const Empty: Story = { args: { value: '' } };

export const Failed: Story = {
  args: { value: 'zainab@', error: phrase('validation.emailInvalid') },
};

export const Disabled: Story = { args: { disabled: true } };

export const LongText: Story = { args: { label: LONG_NAME, description: LONG_TEXT } };
