import type { ReactNode } from 'react';
import classes from './status-badge.module.css';

export type StatusTone = 'done' | 'waiting' | 'failed' | 'ended' | 'neutral';

interface StatusBadgeProps {
  tone: StatusTone;
  /** The status in words: colour alone never carries it. */
  children: ReactNode;
}

export function StatusBadge({ tone, children }: StatusBadgeProps) {
  return (
    <span className={classes.badge} data-tone={tone}>
      {children}
    </span>
  );
}
