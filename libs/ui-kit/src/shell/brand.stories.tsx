import type { Meta, StoryObj } from '@storybook/react-vite';
import { BANK, LOGO, LONG_NAME, phrase, within } from '../stories';
import { Brand } from './brand';

const WORDMARK = `<svg xmlns="http://www.w3.org/2000/svg" width="96" height="32">
  <circle cx="16" cy="16" r="14" fill="#1f4396" />
  <rect x="38" y="10" width="58" height="12" rx="6" fill="#1f4396" />
</svg>`;
const WIDE_LOGO = `data:image/svg+xml,${encodeURIComponent(WORDMARK)}`;

const meta = {
  title: 'Shell/Brand',
  component: Brand,
  args: { name: BANK, caption: phrase('shell.applications.merchant') },
  decorators: [within(208)],
} satisfies Meta<typeof Brand>;
export default meta;

type Story = StoryObj<typeof meta>;

export const WithoutLogo: Story = {};

export const WithLogo: Story = { args: { logoUrl: LOGO } };

export const WithWideLogo: Story = { args: { logoUrl: WIDE_LOGO } };

export const NameAlone: Story = { args: { caption: '' } };

export const LongText: Story = { args: { name: LONG_NAME } };
