import { useTranslation } from 'react-i18next';
import classes from './loading-bar.module.css';

/** A thin line along the top of the window, for as long as it is rendered. */
export function LoadingBar() {
  const { t } = useTranslation();
  return <div className={classes.bar} role="progressbar" aria-label={t('common.loading')} />;
}
