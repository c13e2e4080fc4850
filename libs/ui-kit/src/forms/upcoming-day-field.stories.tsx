import type { Meta, StoryObj } from '@storybook/react-vite';
import { CALENDAR, editable, IN_FORM, LONG_NAME, LONG_TEXT, phrase } from '../stories';
import { FIELD, FIELD_CONTROLS } from '../stories/fields';
import { UpcomingDayField } from './upcoming-day-field';

const meta = {
  title: 'Forms/UpcomingDayField',
  component: UpcomingDayField,
  args: { ...FIELD, label: phrase('links.form.expiresOn'), value: '2027-03-21', ...CALENDAR },
  decorators: [editable(), IN_FORM],
  argTypes: FIELD_CONTROLS,
} satisfies Meta<typeof UpcomingDayField>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Filled: Story = {};

export const Empty: Story = { args: { value: '' } };

export const Failed: Story = {
  args: { value: '2027-03-01', error: phrase('validation.dayInPast') },
};

export const LongText: Story = { args: { label: LONG_NAME, description: LONG_TEXT } };
