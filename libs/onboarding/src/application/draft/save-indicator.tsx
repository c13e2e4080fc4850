import { Anchor, Loader } from '@mantine/core';
import { IconCloudCheck, IconCloudExclamation } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import classes from '../application.module.css';
import type { SaveStatus } from './draft-saver';

const ICONS = {
  untouched: null,
  saving: <Loader size={12} color="gray" aria-hidden />,
  saved: <IconCloudCheck size={16} aria-hidden />,
  failed: <IconCloudExclamation size={16} aria-hidden />,
};

export function SaveIndicator({ status, onRetry }: { status: SaveStatus; onRetry: () => void }) {
  const { t } = useTranslation();
  return (
    <div className={classes.saveStatus} data-status={status}>
      {ICONS[status]}
      {/* Announcing every save would talk over the typing. */}
      <span key={status} role={status === 'failed' ? 'alert' : undefined}>
        {t(`application.save.${status}`)}
      </span>
      {status === 'failed' && (
        <Anchor component="button" type="button" size="sm" onClick={onRetry}>
          {t('common.retry')}
        </Anchor>
      )}
    </div>
  );
}
