import type { Icon } from '@tabler/icons-react';
import classes from './payer.module.css';

export type Tone = 'good' | 'waiting' | 'bad' | 'neutral';

interface HeadlineProps {
  icon: Icon;
  tone: Tone;
  title: string;
  text: string;
  isTurning?: boolean;
}

export function Headline({ icon: ToneIcon, tone, title, text, isTurning }: HeadlineProps) {
  return (
    <div className={classes.headline} role="status">
      <span className={classes.emblem} data-tone={tone} data-turning={isTurning || undefined}>
        <ToneIcon size={30} aria-hidden />
      </span>
      <h1>{title}</h1>
      <p>{text}</p>
    </div>
  );
}
