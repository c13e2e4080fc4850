import { Text } from '@mantine/core';
import { Identifier } from '@tajir/ui-kit';
import type { ReactNode } from 'react';
import { Link, type To } from 'react-router';
import classes from './choice-cards.module.css';

/** Figures side by side, each of which narrows what is shown below them. */
export function ChoiceCards({ label, children }: { label: string; children: ReactNode }) {
  return (
    <nav className={classes.cards} aria-label={label}>
      {children}
    </nav>
  );
}

interface ChoiceCardProps {
  to: To;
  name: string;
  /** Shown beside the name. */
  code?: string;
  isChosen: boolean;
  needsAttention?: boolean;
  children: ReactNode;
}

export function ChoiceCard(props: ChoiceCardProps) {
  const { to, name, code, isChosen, needsAttention = false, children } = props;

  return (
    <Link
      to={to}
      preventScrollReset
      className={classes.card}
      aria-current={isChosen}
      data-attention={needsAttention || undefined}
    >
      <div className={classes.name}>
        <bdi>{name}</bdi>
        {code && (
          <Text span size="xs" c="dimmed">
            <Identifier value={code} />
          </Text>
        )}
      </div>
      {children}
    </Link>
  );
}
