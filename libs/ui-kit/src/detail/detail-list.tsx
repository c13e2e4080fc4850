import type { ReactNode } from 'react';
import classes from './detail.module.css';

export interface DetailItem {
  label: string;
  value: ReactNode;
}

interface DetailListProps {
  items: readonly DetailItem[];
  /** `sum` lines amounts up at the end and rules off the last item as their result. */
  variant?: 'facts' | 'sum';
}

export function DetailList({ items, variant = 'facts' }: DetailListProps) {
  return (
    <dl className={classes.list} data-variant={variant}>
      {items.map(({ label, value }) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
