import { Skeleton, Stack } from '@mantine/core';
import type { Query } from '@tajir/auth-session';
import { BackLink, ErrorState } from '@tajir/ui-kit';
import type { ReactNode } from 'react';
import classes from './record-page.module.css';

interface WayBack {
  to: string;
  label: string;
}

interface RecordPageProps<Loaded> {
  back: WayBack;
  query: Query<Loaded>;
  children: (record: Loaded) => ReactNode;
}

/** A record's main part, and a narrower one beside it. */
export function RecordColumns({ children }: { children: ReactNode }) {
  return <div className={classes.columns}>{children}</div>;
}

/** A page under a list, with the way back to it. */
export function SubPage({ back, children }: { back: WayBack; children: ReactNode }) {
  return (
    <div className={classes.page}>
      <BackLink to={back.to}>{back.label}</BackLink>
      {children}
    </div>
  );
}

/** A page about one record, and what stands in while it loads or if it cannot. */
export function RecordPage<Loaded>({ back, query, children }: RecordPageProps<Loaded>) {
  const { data, errorMessage, isLoading, reload } = query;

  return (
    <SubPage back={back}>
      {data !== undefined && children(data)}
      {errorMessage !== undefined && <ErrorState isPage message={errorMessage} onRetry={reload} />}
      {isLoading && (
        <Stack aria-busy gap="lg">
          <Skeleton h={56} w="40%" />
          <RecordColumns>
            <Skeleton h={360} />
            <Skeleton h={240} />
          </RecordColumns>
        </Stack>
      )}
    </SubPage>
  );
}
