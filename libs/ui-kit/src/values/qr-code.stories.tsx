import type { Meta, StoryObj } from '@storybook/react-vite';
import { phrase } from '../stories';
import { QrCode } from './qr-code';

const meta = {
  title: 'Values/QrCode',
  component: QrCode,
  args: { text: 'https://bank.example', label: phrase('links.share.qrLabel') },
} satisfies Meta<typeof QrCode>;
export default meta;

type Story = StoryObj<typeof meta>;

export const ShortAddress: Story = {};

export const PaymentLink: Story = {
  args: { text: 'https://portal.bank.example/pay/#/q3Jx8mT1vYb6KdR0sWn5ZcLh2FgA9uEp' },
};
