import { Box } from '@mantine/core';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { t } from 'i18next';
import { EmptyState } from '../feedback/empty-state';
import { CARD_PICTURE, IN_DRAWER, phrase } from '../stories';
import { FilePreview } from './file-preview';

const FILES = {
  picture: CARD_PICTURE,
  unreadable: new Blob(['no picture'], { type: 'image/png' }),
  loading: undefined,
};

interface PreviewArgs {
  file: keyof typeof FILES;
  title: string;
}

const meta = {
  title: 'Detail/FilePreview',
  subcomponents: { FilePreview },
  args: { file: 'picture', title: phrase('applicationWords.documentKinds.identity') },
  decorators: [IN_DRAWER],
  argTypes: { file: { control: 'inline-radio', options: Object.keys(FILES) } },
  render: ({ file, title }) => (
    <Box h={280}>
      <FilePreview
        key={file}
        blob={FILES[file]}
        title={title}
        fallback={<EmptyState title={t('dataKit.viewer.noPreview')} />}
      />
    </Box>
  ),
} satisfies Meta<PreviewArgs>;
export default meta;

type Story = StoryObj<PreviewArgs>;

export const Picture: Story = {};

export const Unreadable: Story = { args: { file: 'unreadable' } };

export const Loading: Story = { args: { file: 'loading' } };
