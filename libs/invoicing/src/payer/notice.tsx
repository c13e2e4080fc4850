import { IconAlertCircle, IconClock } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import classes from './payer.module.css';

interface NoticeProps {
  tone: 'waiting' | 'bad';
  title?: string;
  children: ReactNode;
}

export function Notice({ tone, title, children }: NoticeProps) {
  const ToneIcon = tone === 'bad' ? IconAlertCircle : IconClock;
  return (
    <div className={classes.notice} data-tone={tone} role={tone === 'bad' ? 'alert' : 'status'}>
      <ToneIcon size={20} aria-hidden />
      <p>
        {title && <strong>{title}</strong>}
        {children}
      </p>
    </div>
  );
}
