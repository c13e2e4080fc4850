import type { Meta, StoryObj } from '@storybook/react-vite';
import { transactionsReport } from '@tajir/contracts';
import { fn } from 'storybook/test';
import { editable, phrase } from '../stories';
import { openPopover } from '../stories/open-popover';
import { ColumnPicker } from './column-picker';

const meta = {
  title: 'Table/ColumnPicker',
  component: ColumnPicker,
  args: {
    columns: transactionsReport.columns.map(({ key }) => ({
      key,
      header: phrase(`reports.transactions.columns.${key}`),
    })),
    visibleKeys: transactionsReport.mainColumns,
    onChange: fn(),
    onReset: fn(),
  },
  decorators: [editable('visibleKeys')],
  render: (args) => (
    <ColumnPicker {...args} onReset={() => args.onChange([...transactionsReport.mainColumns])} />
  ),
} satisfies Meta<typeof ColumnPicker>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Closed: Story = {};

export const Open: Story = { play: openPopover };

export const LastColumnLeft: Story = { args: { visibleKeys: ['amount'] }, play: openPopover };
