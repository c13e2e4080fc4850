import type { Meta, StoryObj } from '@storybook/react-vite';
import { ChunkFailure } from './chunk-failure';
import { ChunkError } from './load-chunk';

const meta = {
  title: 'Feedback/ChunkFailure',
  component: ChunkFailure,
  args: { error: new ChunkError('transactions', new TypeError()) },
  argTypes: { error: { control: false } },
} satisfies Meta<typeof ChunkFailure>;
export default meta;

type Story = StoryObj<typeof meta>;

export const MissingCode: Story = {};

export const MissingStyles: Story = {
  args: { error: new ChunkError('transactions', new Error('Unable to preload CSS')) },
};
