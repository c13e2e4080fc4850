import { Button } from '@mantine/core';
import { IconLock } from '@tabler/icons-react';
import type { ErrorCode } from '@tajir/contracts';
import { EmptyState } from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { WayBack } from './way-back';

/** Stands in for a screen of a service that the bank has not switched on. */
export function SwitchedOff({ refusal, applyAt }: { refusal: ErrorCode; applyAt?: string }) {
  const { t } = useTranslation();

  return (
    <EmptyState
      isPage
      icon={IconLock}
      title={t('shell.switchedOff')}
      description={t(`errors.${refusal}`)}
      action={
        applyAt ? (
          <Button component={Link} to={applyAt}>
            {t('apply.learnMore')}
          </Button>
        ) : (
          <WayBack />
        )
      }
    />
  );
}
