import type { Meta, StoryObj } from '@storybook/react-vite';
import { editable, IN_FORM, LONG_NAME, LONG_TEXT, phrase } from '../stories';
import { FIELD, FIELD_CONTROLS } from '../stories/fields';
import { DayField } from './day-field';

const meta = {
  title: 'Forms/DayField',
  component: DayField,
  args: { ...FIELD, label: phrase('links.form.startDate'), value: '2027-03-21' },
  decorators: [editable(), IN_FORM],
  argTypes: FIELD_CONTROLS,
} satisfies Meta<typeof DayField>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Filled: Story = {};

export const Empty: Story = { args: { value: '' } };

export const Failed: Story = { args: { value: '2027-02-30', error: phrase('validation.notADay') } };

export const LongText: Story = { args: { label: LONG_NAME, description: LONG_TEXT } };
