import type { Meta, StoryObj } from '@storybook/react-vite';
import { QrCode } from './qr-code';

const meta = {
  title: 'Values/QrCode',
  component: QrCode,
  args: { text: 'https://bank.example', label: "QR code of the bank's address" },
} satisfies Meta<typeof QrCode>;
export default meta;

export const Address: StoryObj<typeof meta> = {};
