import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { useSamplePaging } from '../stories/use-sample-paging';
import { TablePager } from './table-pager';

interface PagerArgs {
  rowCount: number;
  pageIndex: number;
  isCounted: boolean;
}

function SamplePager({ rowCount, pageIndex, isCounted }: PagerArgs) {
  const { paging, start, end } = useSamplePaging(rowCount, pageIndex);
  return (
    <TablePager
      paging={paging}
      rowsOnPage={end - start}
      rowCount={isCounted ? rowCount : undefined}
      onTurn={fn()}
    />
  );
}

const meta = {
  title: 'Table/TablePager',
  subcomponents: { TablePager },
  args: { rowCount: 137, pageIndex: 0, isCounted: true },
  render: (args) => <SamplePager key={JSON.stringify(args)} {...args} />,
} satisfies Meta<PagerArgs>;
export default meta;

type Story = StoryObj<PagerArgs>;

export const FirstPage: Story = {};

export const MiddlePage: Story = { args: { pageIndex: 2 } };

export const LastPage: Story = { args: { pageIndex: 5 } };

export const Uncounted: Story = { args: { isCounted: false } };
