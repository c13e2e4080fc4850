import { IconWifiOff } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import classes from './offline-notice.module.css';

export function OfflineNotice() {
  const { t } = useTranslation();
  return (
    <div className={classes.notice} role="alert">
      <IconWifiOff size={16} aria-hidden />
      {t('common.offline')}
    </div>
  );
}
