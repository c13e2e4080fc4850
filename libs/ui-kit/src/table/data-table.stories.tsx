import type { Meta, StoryObj } from '@storybook/react-vite';
import { splitSort } from '@tajir/contracts';
import { inSentenceCase } from '@tajir/domain';
import { t } from 'i18next';
import { useState } from 'react';
import { EmptyState } from '../feedback/empty-state';
import { LONG_NAME, LONG_TEXT, OUTLETS } from '../stories';
import { useSamplePaging } from '../stories/use-sample-paging';
import { Identifier } from '../values/identifier';
import { Money } from '../values/money';
import { DataTable } from './data-table';
import type { DataColumn } from './table-model';

interface TableArgs {
  state: 'loaded' | 'loading' | 'failed';
  rowCount: number;
  outlets: readonly string[];
  isUsuallyShort: boolean;
}

const columns = (): DataColumn<{ id: string; outlet?: string; amount: string }>[] => [
  {
    key: 'rrn',
    header: t('reports.transactions.columns.rrn'),
    cell: ({ id }) => <Identifier value={id} />,
  },
  {
    key: 'outlet',
    header: inSentenceCase(t('reports.transactions.columns.outletName')),
    cell: ({ outlet }) => <bdi>{outlet}</bdi>,
  },
  {
    key: 'amount',
    header: t('reports.transactions.columns.amount'),
    cell: ({ amount }) => <Money amount={amount} currency="IQD" />,
    align: 'end',
    isSortable: true,
  },
];

function SampleTable({ rowCount, outlets, isUsuallyShort, ...args }: TableArgs) {
  const [state, setState] = useState(args.state);
  const [sort, setSort] = useState('amount');
  const count = state === 'loaded' ? rowCount : 0;
  const { paging, start, end } = useSamplePaging(count);

  const rows = Array.from({ length: count }, (_, index) => ({
    id: `000${731942000 + index}`,
    outlet: outlets[index % outlets.length],
    amount: `${12_750 + index * 250}.000`,
  }));
  if (splitSort(sort).isDescending) rows.reverse();

  return (
    <DataTable
      label={t('reports.transactions.title')}
      columns={columns()}
      list={{
        rows: rows.slice(start, end),
        isLoading: state === 'loading',
        errorMessage: state === 'failed' ? t('common.offline') : undefined,
        reload: () => setState('loaded'),
        paging,
      }}
      rowCount={rowCount}
      isUsuallyShort={isUsuallyShort}
      sort={sort}
      onSortChange={setSort}
      rowLink={({ id }) => ({ search: `open=${id}` })}
      empty={<EmptyState title={t('transactions.empty.nothingYet')} />}
    />
  );
}

const meta = {
  title: 'Table/DataTable',
  subcomponents: { DataTable },
  args: { state: 'loaded', rowCount: 137, outlets: OUTLETS, isUsuallyShort: false },
  argTypes: { state: { control: 'inline-radio', options: ['loaded', 'loading', 'failed'] } },
  render: (args) => <SampleTable key={JSON.stringify(args)} {...args} />,
} satisfies Meta<TableArgs>;
export default meta;

type Story = StoryObj<TableArgs>;

export const Loaded: Story = {};

export const Short: Story = { args: { rowCount: 3, isUsuallyShort: true } };

export const Loading: Story = { args: { state: 'loading' } };

export const Empty: Story = { args: { rowCount: 0 } };

export const Failed: Story = { args: { state: 'failed' } };

export const LongText: Story = { args: { rowCount: 3, outlets: [LONG_NAME, LONG_TEXT] } };
