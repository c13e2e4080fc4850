import { splitSort } from '@tajir/contracts';
import { useMantineReactTable, type MRT_ColumnDef } from 'mantine-react-table';
import type { MouseEvent } from 'react';
import { Link, type To } from 'react-router';
import classes from './data-table.module.css';
import { SortButton } from './sort-button';
import type { DataColumn, PagedRows, TableRow } from './table-model';

const DEFAULT_COLUMN_WIDTH = 140;
const SHORT_LIST_SKELETONS = 2;

export interface ServerTableOptions<Row extends TableRow> {
  /** Names the table for screen readers. */
  label: string;
  columns: readonly DataColumn<Row>[];
  list: PagedRows<Row>;
  /** As the server takes it: `amount` or `-amount`. */
  sort?: string;
  onSortChange?: (sort: string) => void;
  /** Makes each row's first cell a link, which a click anywhere on the row follows. */
  rowLink?: (row: Row) => To;
  /** The row whose detail is open. */
  activeRowId?: string;
  /** For a list that seldom fills a page: a short placeholder, and no pager until it is needed. */
  isUsuallyShort?: boolean;
}

/** Sets mantine-react-table up to show rows as they come: it sorts, filters and pages nothing. */
export function useServerTable<Row extends TableRow>(options: ServerTableOptions<Row>) {
  const { label, columns, list, sort, rowLink, activeRowId, isUsuallyShort } = options;
  const { key: sortKey, isDescending } = splitSort(sort ?? '');

  return useMantineReactTable<Row>({
    columns: columns.map((column, index) => toColumnDef(column, index === 0 ? rowLink : undefined)),
    data: list.rows,
    getRowId: (row) => row.id,
    state: {
      columnOrder: columns.map(({ key }) => key),
      showSkeletons: list.isLoading,
      pagination: {
        pageIndex: 0,
        pageSize: isUsuallyShort ? SHORT_LIST_SKELETONS : list.paging.pageSize,
      },
      sorting: sort ? [{ id: sortKey, desc: isDescending }] : [],
    },
    onSortingChange: (update) => {
      const current = sort ? [{ id: sortKey, desc: isDescending }] : [];
      const [next] = typeof update === 'function' ? update(current) : update;
      if (next) options.onSortChange?.(next.desc ? `-${next.id}` : next.id);
    },
    manualPagination: true,
    manualSorting: true,
    sortDescFirst: true,
    enableMultiSort: false,
    enableSortingRemoval: false,
    enableColumnActions: false,
    enableFilters: false,
    enablePagination: false,
    enableTableFooter: false,
    mantineTableProps: {
      className: classes.table,
      'aria-label': label,
      'aria-busy': list.isLoading,
      highlightOnHover: false,
    },
    mantineSkeletonProps: { className: classes.skeleton, height: 10, width: '70%' },
    mantineTableBodyRowProps: ({ row }) =>
      list.isLoading
        ? { 'aria-hidden': true }
        : {
            mod: { link: Boolean(rowLink), active: row.id === activeRowId },
            onClick: rowLink && followRowLink,
          },
  });
}

function toColumnDef<Row extends TableRow>(
  { key, header, cell, align, width, isSortable = false }: DataColumn<Row>,
  rowLink?: (row: Row) => To,
): MRT_ColumnDef<Row> {
  const cellProps = { mod: { align }, style: { minWidth: 0 } };

  return {
    id: key,
    header,
    size: width ?? DEFAULT_COLUMN_WIDTH,
    // The table lets only columns that have a value be sorted.
    accessorFn: (row) => row.id,
    enableSorting: isSortable,
    mantineTableBodyCellProps: cellProps,
    mantineTableHeadCellProps: ({ column }) => {
      const order = column.getIsSorted();
      return {
        ...cellProps,
        scope: 'col',
        'aria-sort': order ? (`${order}ending` as const) : undefined,
        children: isSortable ? (
          <SortButton label={header} order={order} onClick={() => column.toggleSorting()} />
        ) : (
          header
        ),
      };
    },
    Cell: ({ row }) =>
      rowLink ? (
        <Link to={rowLink(row.original)} className={classes.rowLink} preventScrollReset>
          {cell(row.original)}
        </Link>
      ) : (
        cell(row.original)
      ),
  };
}

function followRowLink({ currentTarget, target, ctrlKey, metaKey }: MouseEvent<HTMLElement>) {
  const isOnControl = target instanceof Element && target.closest('a, button, input');
  const isSelectingText = getSelection()?.isCollapsed === false;
  const link = currentTarget.querySelector('a');
  if (!link || isOnControl || isSelectingText) return;

  if (ctrlKey || metaKey) {
    open(link.href);
  } else {
    // Focused first, so that a drawer has somewhere to return the focus to.
    link.focus({ preventScroll: true });
    link.click();
  }
}
