import { withNumbersInOrder } from '@tajir/domain';
import classes from './values.module.css';

/** What someone wrote: each line in its own direction, and never wider than its place. */
export function FreeText({ children }: { children: string | null }) {
  return <bdi className={classes.freeText}>{children && withNumbersInOrder(children)}</bdi>;
}
