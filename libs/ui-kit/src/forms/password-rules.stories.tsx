import type { Meta, StoryObj } from '@storybook/react-vite';
import { IN_FORM } from '../stories';
import { PasswordRules } from './password-rules';

const meta = {
  title: 'Forms/PasswordRules',
  component: PasswordRules,
  args: { password: 'Basra' },
  decorators: [IN_FORM],
} satisfies Meta<typeof PasswordRules>;
export default meta;

type Story = StoryObj<typeof meta>;

export const PartlyMet: Story = {};

export const Empty: Story = { args: { password: '' } };

export const AllMet: Story = { args: { password: 'Basra#2027' } };
