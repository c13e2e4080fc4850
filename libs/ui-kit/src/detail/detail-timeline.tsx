import type { ReactNode } from 'react';
import classes from './detail.module.css';

export interface TimelineEvent {
  title: string;
  when: ReactNode;
  /** Expected, but yet to happen. */
  isPending?: boolean;
}

/** What happened to a record, earliest first. */
export function DetailTimeline({ events }: { events: readonly TimelineEvent[] }) {
  return (
    <ol className={classes.timeline}>
      {events.map(({ title, when, isPending }) => (
        <li key={title} data-pending={isPending || undefined}>
          <span>{title}</span>
          <span className={classes.when}>{when}</span>
        </li>
      ))}
    </ol>
  );
}
