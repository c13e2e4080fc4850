import type { Meta, StoryObj } from '@storybook/react-vite';
import { Brand } from './brand';

const meta = { title: 'Shell/Brand', component: Brand } satisfies Meta<typeof Brand>;
export default meta;

export const WithCaption: StoryObj<typeof meta> = {
  args: { name: 'Tajir', caption: 'Merchant portal' },
};
