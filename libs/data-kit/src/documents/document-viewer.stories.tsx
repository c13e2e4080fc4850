import { Box } from '@mantine/core';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { CARD_PICTURE, LONG_NAME, phrase } from '@tajir/ui-kit/stories';
import { DocumentViewer } from './document-viewer';

const giving = (blob: Blob) => () => Promise.resolve({ blob, fileName: 'identity.svg' });

const meta = {
  title: 'Product/Document viewer',
  component: DocumentViewer,
  args: {
    document: { id: '1', fileName: 'identity.svg' },
    title: phrase('applicationWords.documentKinds.identity'),
    load: giving(CARD_PICTURE),
  },
  render: (args) => (
    <Box h={420} maw={720}>
      <DocumentViewer {...args} />
    </Box>
  ),
} satisfies Meta<typeof DocumentViewer>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Picture: Story = {};

export const Loading: Story = { args: { load: () => new Promise(() => undefined) } };

export const Unreadable: Story = { args: { load: giving(new Blob([], { type: 'image/png' })) } };

export const LongText: Story = { args: { title: LONG_NAME } };
