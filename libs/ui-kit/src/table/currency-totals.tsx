import { Skeleton } from '@mantine/core';
import type { CurrencyTotal } from '@tajir/contracts';
import { useTranslation } from 'react-i18next';
import { Money } from '../values/money';
import classes from './currency-totals.module.css';

interface CurrencyTotalsProps {
  /** Absent while loading. */
  totals: readonly CurrencyTotal[] | undefined;
  /** Counts rows in the report's own words: "14 transactions". */
  describeRows: (count: number) => string;
}

/** A card for each currency. Currencies are never added together. */
export function CurrencyTotals({ totals, describeRows }: CurrencyTotalsProps) {
  const { t } = useTranslation();

  return (
    <div className={classes.cards}>
      {totals?.map(({ currency, rows, gross, fee, net }) => (
        <section
          key={currency}
          className={classes.card}
          aria-label={t('table.totals.label', { currency })}
        >
          <dl className={classes.net}>
            <dt>
              {t('table.totals.net')} · {describeRows(rows)}
            </dt>
            <dd>
              <Money amount={net} currency={currency} />
            </dd>
          </dl>
          <dl className={classes.parts}>
            <dt>{t('table.totals.gross')}</dt>
            <dd>
              <Money amount={gross} currency={currency} />
            </dd>
            <dt>{t('table.totals.fee')}</dt>
            <dd>
              <Money amount={fee} currency={currency} />
            </dd>
          </dl>
        </section>
      )) ?? (
        <div className={classes.card}>
          <div>
            <Skeleton h={10} w={140} />
            <Skeleton h={20} w={200} mt={12} />
          </div>
        </div>
      )}
    </div>
  );
}
