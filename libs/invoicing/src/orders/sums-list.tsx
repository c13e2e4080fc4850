import { toDecimal, type Rate } from '@tajir/domain';
import { formatPercentage, useFormat } from '@tajir/i18n';
import { Money } from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';
import type { OrderSums } from './order-sums';
import classes from './orders.module.css';

/** From subtotal to total, and on to what the payer is charged where that is more. */
export function SumsList({ sums }: { sums: OrderSums }) {
  const { t } = useTranslation();
  const { formatCode } = useFormat();
  const { currency, subtotalMinor, discountMinor, taxMinor, totalMinor, surchargeMinor } = sums;

  function row(
    name: 'subtotal' | 'discount' | 'tax' | 'total' | 'surcharge' | 'charged',
    minor: bigint,
    rate?: Rate,
  ) {
    return (
      <div data-result={name === 'total' || name === 'charged' || undefined}>
        <dt>
          {t(`orders.sums.${name}`)}
          {rate?.type === 'percentage' && ` (${formatCode(formatPercentage(rate.value))})`}
        </dt>
        <dd>
          <Money amount={toDecimal(minor, currency)} currency={currency} />
        </dd>
      </div>
    );
  }

  return (
    <dl className={classes.sums}>
      {row('subtotal', subtotalMinor)}
      {discountMinor > 0n && row('discount', -discountMinor, sums.discount)}
      {taxMinor > 0n && row('tax', taxMinor, sums.tax)}
      {row('total', totalMinor)}
      {surchargeMinor > 0n && row('surcharge', surchargeMinor)}
      {surchargeMinor > 0n && row('charged', totalMinor + surchargeMinor)}
    </dl>
  );
}
