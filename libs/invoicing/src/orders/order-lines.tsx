import { Text } from '@mantine/core';
import type { OrderDetail } from '@tajir/contracts';
import { formatCount } from '@tajir/i18n';
import { Identifier, Money } from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';
import { sumsOfOrder } from './order-sums';
import classes from './orders.module.css';
import { SumsList } from './sums-list';

export function OrderLines({ order }: { order: OrderDetail }) {
  const { t } = useTranslation();
  const { items, currency } = order;

  return (
    <>
      <table className={classes.lines} aria-label={t('orders.items')}>
        <thead>
          <tr>
            {(['product', 'quantity', 'price', 'amount'] as const).map((column) => (
              <th key={column} scope="col">
                {t(`orders.line.${column}`)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {items.map(({ name, sku, quantity, price, amount }, index) => (
            <tr key={index}>
              <th scope="row">
                <bdi>{name}</bdi>
                <Text size="xs" c="dimmed">
                  <Identifier value={sku} />
                </Text>
              </th>
              <td>
                <Identifier value={formatCount(quantity)} />
              </td>
              <td>
                <Money amount={price} currency={currency} />
              </td>
              <td>
                <Money amount={amount} currency={currency} />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <div className={classes.foot}>
        <SumsList sums={sumsOfOrder(order)} />
      </div>
    </>
  );
}
