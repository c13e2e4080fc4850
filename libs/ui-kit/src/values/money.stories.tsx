import type { Meta, StoryObj } from '@storybook/react-vite';
import { Money } from './money';

const meta = {
  title: 'Values/Money',
  component: Money,
  args: { amount: '2500000.000', currency: 'IQD' },
  argTypes: { currency: { control: 'inline-radio', options: ['IQD', 'USD', 'JOD'] } },
} satisfies Meta<typeof Money>;
export default meta;

type Story = StoryObj<typeof meta>;

export const WholeDinars: Story = {};

export const WithFils: Story = { args: { amount: '12622.500' } };

export const Zero: Story = { args: { amount: '0.000' } };

export const Refund: Story = { args: { amount: '-20.10', currency: 'USD' } };

export const Largest: Story = { args: { amount: '999999999999.999' } };
