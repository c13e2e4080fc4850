import { Sparkline } from '@mantine/charts';
import type { CurrencyDashboard } from '@tajir/contracts';
import { useAddress } from '@tajir/data-kit';
import { Money } from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import classes from './currency-switch.module.css';

interface CurrencySwitchProps {
  currencies: CurrencyDashboard[];
  shown: string;
}

/** Every currency's own sales and own line, side by side. They are never added together. */
export function CurrencySwitch({ currencies, shown }: CurrencySwitchProps) {
  const { t } = useTranslation();
  const { linkWith } = useAddress();
  if (currencies.length < 2) return null;

  return (
    <nav className={classes.switch} aria-label={t('transactions.filters.currency')}>
      {currencies.map(({ currency, totals, series }) => (
        <Link
          key={currency}
          className={classes.currency}
          to={linkWith({ currency })}
          aria-current={currency === shown}
        >
          <div>
            <div className={classes.label}>{t('dashboard.salesIn', { currency })}</div>
            <Money amount={totals.sales} currency={currency} />
          </div>
          {series.length > 1 && (
            <Sparkline
              aria-hidden
              inert
              className={classes.line}
              data={series.map(({ sales }) => Number(sales))}
              color="currentColor"
              strokeWidth={1.25}
              fillOpacity={0.2}
            />
          )}
        </Link>
      ))}
    </nav>
  );
}
