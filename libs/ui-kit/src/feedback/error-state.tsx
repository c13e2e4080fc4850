import { Button } from '@mantine/core';
import { IconAlertTriangle } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { EmptyState } from './empty-state';

interface ErrorStateProps {
  message: ReactNode;
  onRetry?: () => void;
  title?: string;
  isPage?: boolean;
}

export function ErrorState({ message, onRetry, title, isPage }: ErrorStateProps) {
  const { t } = useTranslation();
  return (
    <div role="alert">
      <EmptyState
        tone="failed"
        icon={IconAlertTriangle}
        title={title ?? t('ui.loadFailed')}
        description={message}
        isPage={isPage}
        action={
          onRetry && (
            <Button variant="default" onClick={() => onRetry()}>
              {t('common.retry')}
            </Button>
          )
        }
      />
    </div>
  );
}
