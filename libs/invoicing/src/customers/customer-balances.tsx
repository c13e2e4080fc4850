import { Text } from '@mantine/core';
import type { CustomerDetail } from '@tajir/contracts';
import { Money } from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';
import classes from './customers.module.css';

export function CustomerBalances({ balances }: Pick<CustomerDetail, 'balances'>) {
  const { t } = useTranslation();
  if (balances.length === 0) {
    return (
      <Text size="sm" c="dimmed">
        {t('customers.balance.none')}
      </Text>
    );
  }

  return balances.map(({ currency, openOrders, open, paid }) => (
    <dl key={currency} className={classes.balance}>
      <div>
        <dt>
          {openOrders > 0
            ? t('customers.balance.openOrders', { count: openOrders })
            : t('customers.balance.open')}
        </dt>
        <dd>
          <Money amount={open} currency={currency} />
        </dd>
      </div>
      <div>
        <dt>{t('customers.balance.paid')}</dt>
        <dd>
          <Money amount={paid} currency={currency} />
        </dd>
      </div>
    </dl>
  ));
}
