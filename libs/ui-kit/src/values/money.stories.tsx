import type { Meta, StoryObj } from '@storybook/react-vite';
import { Money } from './money';

const meta = { title: 'Values/Money', component: Money } satisfies Meta<typeof Money>;
export default meta;

export const WholeDinars: StoryObj<typeof meta> = {
  args: { amount: '2500000.000', currency: 'IQD' },
};

export const WithFils: StoryObj<typeof meta> = { args: { amount: '12622.500', currency: 'IQD' } };

export const Refund: StoryObj<typeof meta> = { args: { amount: '-20.10', currency: 'USD' } };
