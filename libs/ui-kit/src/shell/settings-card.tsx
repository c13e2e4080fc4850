import { Group, Text, Title } from '@mantine/core';
import { useId, type ReactNode } from 'react';
import classes from './settings-card.module.css';

interface SettingsCardProps {
  title: string;
  /** A badge beside the title. */
  status?: ReactNode;
  description?: ReactNode;
  actions?: ReactNode;
  children?: ReactNode;
}

/** One subject of a settings page: what it is, what can be done about it, and its details. */
export function SettingsCard({ title, status, description, actions, children }: SettingsCardProps) {
  const titleId = useId();

  return (
    <section aria-labelledby={titleId} className={classes.card}>
      <div className={classes.header}>
        <div className={classes.words}>
          <Group gap="xs">
            <Title id={titleId} order={2} size="h3">
              {title}
            </Title>
            {status}
          </Group>
          {description && (
            <Text size="sm" c="dimmed" mt={2}>
              {description}
            </Text>
          )}
        </div>
        {actions && <Group gap="xs">{actions}</Group>}
      </div>
      {children && <div className={classes.body}>{children}</div>}
    </section>
  );
}
