import { Button, Group } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

interface FilterBarProps {
  /** Given only while there is something to clear. */
  onClearAll?: () => void;
  children: ReactNode;
}

export function FilterBar({ onClearAll, children }: FilterBarProps) {
  const { t } = useTranslation();

  return (
    <Group gap={6} role="group" aria-label={t('table.filters.label')}>
      {children}
      {onClearAll && (
        <Button variant="subtle" size="compact-sm" px={4} onClick={onClearAll}>
          {t('table.filters.clearAll')}
        </Button>
      )}
    </Group>
  );
}
