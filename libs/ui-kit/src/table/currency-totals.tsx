import { Skeleton } from '@mantine/core';
import { partsOfNet, type CurrencyTotal } from '@tajir/contracts';
import { formatLitres } from '@tajir/i18n';
import { Fragment } from 'react';
import { useTranslation } from 'react-i18next';
import { Identifier } from '../values/identifier';
import { Money } from '../values/money';
import classes from './currency-totals.module.css';

interface CurrencyTotalsProps {
  /** Absent while loading. */
  totals: readonly CurrencyTotal[] | undefined;
  /** Counts rows in the report's own words: "14 transactions". */
  describeRows: (count: number) => string;
  /** Shows the sum alone, without a gross and fees. */
  hasNoFees?: boolean;
}

/** A card for each currency. Currencies are never added together. */
export function CurrencyTotals({ totals, describeRows, hasNoFees }: CurrencyTotalsProps) {
  const { t } = useTranslation();

  return (
    <div className={classes.cards}>
      {totals?.map((total) => (
        <section
          key={total.currency}
          className={classes.card}
          aria-label={t('table.totals.label', { currency: total.currency })}
        >
          <dl className={classes.net}>
            <dt>
              {t(`table.totals.${hasNoFees ? 'total' : 'net'}`)} · {describeRows(total.rows)}
            </dt>
            <dd>
              <Money amount={total.net} currency={total.currency} />
            </dd>
          </dl>
          {total.litres && (
            <dl className={classes.net}>
              <dt>{t('table.totals.litres')}</dt>
              <dd>
                <Identifier value={formatLitres(total.litres)} />
              </dd>
            </dl>
          )}
          {!hasNoFees && (
            <dl className={classes.parts}>
              {partsOfNet(total).map(([name, amount]) => (
                <Fragment key={name}>
                  <dt>{t(`table.totals.${name}`)}</dt>
                  <dd>
                    <Money amount={amount} currency={total.currency} />
                  </dd>
                </Fragment>
              ))}
            </dl>
          )}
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
