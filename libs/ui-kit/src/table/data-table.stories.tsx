import type { Meta, StoryObj } from '@storybook/react-vite';
import { splitSort } from '@tajir/contracts';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { EmptyState } from '../feedback/empty-state';
import { Identifier } from '../values/identifier';
import { Money } from '../values/money';
import { DataTable } from './data-table';
import type { PageSize } from './table-model';

const ROWS = Array.from({ length: 137 }, (_, index) => ({
  id: String(731942000 + index).padStart(12, '0'),
  outlet: index % 3 === 0 ? 'فرع المنصور' : 'Karrada, 2nd Street',
  amount: `${12_750 + index * 250}.000`,
}));

function SampleTable({ state }: { state: 'loaded' | 'loading' | 'empty' | 'failed' }) {
  const { t } = useTranslation();
  const [pageIndex, setPageIndex] = useState(0);
  const [pageSize, setPageSize] = useState<PageSize>(25);
  const [sort, setSort] = useState('amount');
  const [hasRetried, setRetried] = useState(false);

  const hasRows = state === 'loaded' || hasRetried;
  const sorted = splitSort(sort).isDescending ? ROWS.toReversed() : ROWS;
  const end = (pageIndex + 1) * pageSize;

  return (
    <DataTable
      label={t('reports.transactions.title')}
      columns={[
        {
          key: 'rrn',
          header: t('reports.transactions.columns.rrn'),
          cell: ({ id }) => <Identifier value={id} />,
        },
        {
          key: 'outlet',
          header: t('reports.transactions.columns.outletName'),
          cell: ({ outlet }) => <bdi>{outlet}</bdi>,
        },
        {
          key: 'amount',
          header: t('reports.transactions.columns.amount'),
          cell: ({ amount }) => <Money amount={amount} currency="IQD" />,
          align: 'end',
          isSortable: true,
        },
      ]}
      list={{
        rows: hasRows ? sorted.slice(end - pageSize, end) : [],
        isLoading: state === 'loading',
        errorMessage: state === 'failed' ? t('common.networkError') : undefined,
        reload: () => setRetried(true),
        paging: {
          pageIndex,
          pageSize,
          hasNext: hasRows && end < ROWS.length,
          toPrevious: () => setPageIndex(pageIndex - 1),
          toNext: () => setPageIndex(pageIndex + 1),
          setPageSize: (size) => {
            setPageSize(size);
            setPageIndex(0);
          },
        },
      }}
      rowCount={ROWS.length}
      sort={sort}
      onSortChange={setSort}
      rowLink={({ id }) => ({ search: `open=${id}` })}
      empty={<EmptyState title={t('transactions.empty.nothingYet')} />}
    />
  );
}

export default { title: 'Table/DataTable', component: SampleTable } satisfies Meta;

type Story = StoryObj<typeof SampleTable>;

export const Loaded: Story = { args: { state: 'loaded' } };
export const Loading: Story = { args: { state: 'loading' } };
export const Empty: Story = { args: { state: 'empty' } };
export const Failed: Story = { args: { state: 'failed' } };
