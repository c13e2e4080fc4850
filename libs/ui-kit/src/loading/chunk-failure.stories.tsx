import type { Meta, StoryObj } from '@storybook/react-vite';
import { ChunkError } from './load-chunk';
import { ChunkFailure } from './chunk-failure';

const meta = { title: 'Feedback/ChunkFailure', component: ChunkFailure } satisfies Meta<
  typeof ChunkFailure
>;
export default meta;

export const MissingCode: StoryObj<typeof meta> = {
  args: { error: new ChunkError('transactions', new TypeError()) },
};
