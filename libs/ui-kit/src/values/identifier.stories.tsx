import type { Meta, StoryObj } from '@storybook/react-vite';
import { Identifier } from './identifier';

const meta = {
  title: 'Values/Identifier',
  component: Identifier,
  args: { value: '000731942058', copyable: false, isAccount: false },
} satisfies Meta<typeof Identifier>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Reference: Story = {};

export const Copyable: Story = { args: { copyable: true } };

export const Phone: Story = { args: { value: '+9647500000142' } };

export const Iban: Story = { args: { value: 'IQ98NBIQ850123456789012', isAccount: true } };

export const CardNumber: Story = { args: { value: '411111******1111' } };
