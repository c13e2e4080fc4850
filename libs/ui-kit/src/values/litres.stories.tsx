import type { Meta, StoryObj } from '@storybook/react-vite';
import { Litres } from './litres';

const meta = {
  title: 'Values/Litres',
  component: Litres,
  args: { value: '1250.375' },
} satisfies Meta<typeof Litres>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Pumped: Story = {};

export const Zero: Story = { args: { value: '0.000' } };
