import type { ReactNode } from 'react';
import classes from './values.module.css';

/** What someone wrote: in its own direction, with its line breaks, and never wider than its place. */
export function FreeText({ children }: { children: ReactNode }) {
  return <bdi className={classes.freeText}>{children}</bdi>;
}
