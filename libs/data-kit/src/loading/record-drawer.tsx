import { Skeleton, Stack } from '@mantine/core';
import { useQuery } from '@tajir/auth-session';
import { DetailDrawer, ErrorState } from '@tajir/ui-kit';
import { useState, type ReactNode } from 'react';

export interface RecordDetail<Row> {
  title: string;
  load: (id: string, signal: AbortSignal) => Promise<Row>;
  render: (row: Row) => ReactNode;
}

interface RecordDrawerProps<Row> extends RecordDetail<Row> {
  /** The open record, if any. */
  id: string | undefined;
  /** Rows already on screen. One of these opens at once; any other is loaded. */
  knownRows: readonly Row[];
  onClose: () => void;
}

export function RecordDrawer<Row extends { id: string }>(props: RecordDrawerProps<Row>) {
  const { id, title, onClose } = props;

  // The last record stays in the drawer while it slides shut.
  const [shownId, setShownId] = useState(id);
  if (id !== undefined && id !== shownId) setShownId(id);

  return (
    <DetailDrawer title={title} isOpen={id !== undefined} onClose={onClose}>
      {shownId !== undefined && <RecordBody key={shownId} {...props} id={shownId} />}
    </DetailDrawer>
  );
}

function RecordBody<Row extends { id: string }>(props: RecordDrawerProps<Row> & { id: string }) {
  const { id, knownRows, load, render } = props;
  const [knownRow] = useState(() => knownRows.find((row) => row.id === id));
  const { data, errorMessage, reload } = useQuery(knownRow ? null : id, (signal) =>
    load(id, signal),
  );

  const row = knownRow ?? data;
  if (row) return render(row);
  if (errorMessage !== undefined) return <ErrorState message={errorMessage} onRetry={reload} />;
  return (
    <Stack aria-busy>
      <Skeleton h={36} w="55%" />
      <Skeleton h={120} />
      <Skeleton h={200} />
    </Stack>
  );
}
