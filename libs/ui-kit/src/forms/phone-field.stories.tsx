import type { Meta, StoryObj } from '@storybook/react-vite';
import { editable, IN_FORM, LONG_NAME, LONG_TEXT, phrase } from '../stories';
import { FIELD, FIELD_CONTROLS } from '../stories/fields';
import { PhoneField } from './phone-field';

const meta = {
  title: 'Forms/PhoneField',
  component: PhoneField,
  args: {
    ...FIELD,
    label: phrase('links.form.phone'),
    value: '+964 750 000 0142',
    disabled: false,
    prefix: '+964',
  },
  decorators: [editable(), IN_FORM],
  argTypes: FIELD_CONTROLS,
} satisfies Meta<typeof PhoneField>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Filled: Story = {};

export const Empty: Story = { args: { value: '' } };

export const AnotherCountry: Story = { args: { value: '+961 3 000 142' } };

export const Failed: Story = {
  args: { value: '+964 750', error: phrase('validation.phoneInvalid') },
};

export const Disabled: Story = { args: { disabled: true } };

export const LongText: Story = { args: { label: LONG_NAME, description: LONG_TEXT } };
