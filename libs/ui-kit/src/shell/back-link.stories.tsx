import type { Meta, StoryObj } from '@storybook/react-vite';
import { BackLink } from './back-link';

const meta = { title: 'Shell/BackLink', component: BackLink } satisfies Meta<typeof BackLink>;
export default meta;

export const ToList: StoryObj<typeof meta> = { args: { to: '/orders', children: 'Orders' } };
