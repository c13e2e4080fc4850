import { formatLitres } from '@tajir/i18n';
import { useTranslation } from 'react-i18next';
import { Identifier } from './identifier';
import classes from './values.module.css';

/** A quantity with its unit, for where no column's header names that. */
export function Litres({ value }: { value: string }) {
  const { t } = useTranslation();

  return (
    <bdi>
      <Identifier value={formatLitres(value)} />{' '}
      <span className={classes.currency}>{t('ui.litres')}</span>
    </bdi>
  );
}
