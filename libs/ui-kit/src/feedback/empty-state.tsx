import { Group, Text, Title } from '@mantine/core';
import { IconInbox, type Icon } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import classes from './empty-state.module.css';

interface EmptyStateProps {
  title: string;
  description?: ReactNode;
  icon?: Icon;
  /** What the user can do about it: a button or two. */
  action?: ReactNode;
  tone?: 'neutral' | 'failed';
  /** Makes the title the page's heading, where this is all that the page shows. */
  isPage?: boolean;
}

export function EmptyState({
  title,
  description,
  icon: StateIcon = IconInbox,
  action,
  tone = 'neutral',
  isPage = false,
}: EmptyStateProps) {
  return (
    <div className={classes.state} data-page={isPage || undefined}>
      <span className={classes.icon} data-tone={tone}>
        <StateIcon size={22} stroke={1.6} aria-hidden />
      </span>
      {isPage ? <Title size="h2">{title}</Title> : <Text fw={600}>{title}</Text>}
      {description && (
        <Text component="div" c="dimmed" size={isPage ? 'md' : 'sm'} maw={420}>
          {description}
        </Text>
      )}
      {action && (
        <Group gap="xs" mt="md" justify="center">
          {action}
        </Group>
      )}
    </div>
  );
}
