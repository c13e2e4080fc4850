import type { Meta, StoryObj } from '@storybook/react-vite';
import { IN_FORM, LONG_TEXT, phrase } from '../stories';
import { FormFailure } from './form-failure';

const meta = {
  title: 'Forms/FormFailure',
  component: FormFailure,
  args: { children: phrase('errors.INVALID_CREDENTIALS') },
  decorators: [IN_FORM],
  argTypes: { children: { control: 'text' } },
} satisfies Meta<typeof FormFailure>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Refused: Story = {};

export const LongText: Story = { args: { children: LONG_TEXT } };
