import 'mantine-react-table/styles.css';
import { useElementSize } from '@mantine/hooks';
import { MRT_Table } from 'mantine-react-table';
import { useRef, type ReactNode } from 'react';
import { ErrorState } from '../feedback/error-state';
import classes from './data-table.module.css';
import { PAGE_SIZES, type TableRow } from './table-model';
import { TablePager } from './table-pager';
import { useServerTable, type ServerTableOptions } from './use-server-table';

export interface DataTableProps<Row extends TableRow> extends ServerTableOptions<Row> {
  /** How many rows the whole list has, where the server says. */
  rowCount?: number;
  /** Shown in place of a list that has no rows. */
  empty: ReactNode;
  /** Heads a failure's message, in place of the general words. */
  failureTitle?: string;
}

/** A list that the server pages and sorts, with its loading, empty and failed states. */
export function DataTable<Row extends TableRow>({
  rowCount,
  empty,
  failureTitle,
  ...options
}: DataTableProps<Row>) {
  const { label, list, isUsuallyShort = false } = options;
  const table = useServerTable(options);
  const root = useRef<HTMLDivElement>(null);
  const frame = useElementSize<HTMLDivElement>();
  const content = useElementSize<HTMLDivElement>();

  const hasRows = list.isLoading || list.rows.length > 0;
  const isLong = list.paging.hasNext || list.rows.length > PAGE_SIZES[0];
  const hasPager = list.paging.pageIndex > 0 || (isUsuallyShort ? isLong : hasRows);
  const scrollsSideways = content.width > frame.width + 1;

  function showFirstRow() {
    frame.ref.current?.scrollTo({ top: 0 });
    const top = root.current?.getBoundingClientRect().top ?? 0;
    if (top < 0) root.current?.scrollIntoView();
  }

  return (
    <div ref={root} className={classes.root}>
      <div
        ref={frame.ref}
        className={classes.frame}
        hidden={!hasRows}
        data-scrolls={scrollsSideways || undefined}
        // Only what can be focused can be scrolled by keyboard.
        {...(scrollsSideways && { role: 'region', 'aria-label': label, tabIndex: 0 })}
      >
        <div ref={content.ref} className={classes.content}>
          {hasRows && <MRT_Table table={table} />}
        </div>
      </div>

      {!hasRows && (
        <div className={classes.message}>
          {list.errorMessage === undefined ? (
            empty
          ) : (
            <ErrorState title={failureTitle} message={list.errorMessage} onRetry={list.reload} />
          )}
        </div>
      )}

      {hasPager && (
        <TablePager
          paging={list.paging}
          rowsOnPage={list.rows.length}
          rowCount={rowCount}
          onTurn={showFirstRow}
        />
      )}
    </div>
  );
}
