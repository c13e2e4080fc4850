import { Group } from '@mantine/core';
import { useFormat } from '@tajir/i18n';
import { StatusBadge } from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';

export function MonthText({ month, isInProgress }: { month: string; isInProgress?: boolean }) {
  const { t } = useTranslation();
  const { formatMonth } = useFormat();

  return (
    <Group component="span" display="inline-flex" gap="xs" wrap="nowrap">
      <time dateTime={month}>{formatMonth(month)}</time>
      {isInProgress && <StatusBadge tone="waiting">{t('statements.inProgress')}</StatusBadge>}
    </Group>
  );
}
