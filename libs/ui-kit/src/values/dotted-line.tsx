import type { ReactNode } from 'react';
import classes from './values.module.css';

/** A quiet line of short facts, each in its own direction. Those that are unknown are left out. */
export function DottedLine({ parts }: { parts: ReactNode[] }) {
  return (
    <span className={classes.dotted}>
      {parts.filter(Boolean).map((part, place) => (
        <span key={place}>
          <bdi>{part}</bdi>
        </span>
      ))}
    </span>
  );
}
