import type { ReactNode } from 'react';
import classes from './detail.module.css';

export interface TimelineEvent {
  title: string;
  when: ReactNode;
  /** A line or two under the title, such as who did it. */
  detail?: ReactNode;
  /** Expected, but yet to happen. */
  isPending?: boolean;
}

/** What happened to a record, earliest first. */
export function DetailTimeline({ events }: { events: readonly TimelineEvent[] }) {
  return (
    <ol className={classes.timeline}>
      {events.map(({ title, when, detail, isPending }, index) => (
        <li key={index} data-pending={isPending || undefined}>
          <div>
            {title}
            {detail && <div className={classes.eventDetail}>{detail}</div>}
          </div>
          <span className={classes.when}>{when}</span>
        </li>
      ))}
    </ol>
  );
}
