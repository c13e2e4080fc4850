import type { Meta, StoryObj } from '@storybook/react-vite';
import { EmptyState } from '../feedback/empty-state';
import { PlainPage } from './plain-page';

const meta = {
  title: 'Shell/PlainPage',
  component: PlainPage,
  parameters: { layout: 'fullscreen' },
} satisfies Meta<typeof PlainPage>;
export default meta;

export const Notice: StoryObj<typeof meta> = {
  args: { brand: { name: 'Tajir' }, children: <EmptyState isPage title="Page not found" /> },
};
