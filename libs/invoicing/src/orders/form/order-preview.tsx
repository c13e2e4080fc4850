import { Text } from '@mantine/core';
import { fullName } from '@tajir/auth-session';
import type { Customer } from '@tajir/contracts';
import { isDay } from '@tajir/domain';
import { DayText, Identifier, SettingsCard } from '@tajir/ui-kit';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { OrderSums } from '../order-sums';
import { SumsList } from '../sums-list';
import classes from './order-form.module.css';

interface OrderPreviewProps {
  customer?: Customer;
  expiresOn: string;
  sums: OrderSums;
  /** The form's buttons. */
  children: ReactNode;
}

/** Who is asked for how much, and by when. */
export function OrderPreview({ customer, expiresOn, sums, children }: OrderPreviewProps) {
  const { t } = useTranslation();

  return (
    <SettingsCard title={t('orders.form.summary')}>
      <dl className={classes.parties}>
        <div>
          <dt>{t('orders.form.billedTo')}</dt>
          <dd>
            {customer ? <bdi>{fullName(customer)}</bdi> : '—'}
            {[customer?.email, customer?.phone].map(
              (address) =>
                address && (
                  <Text key={address} size="xs" c="dimmed" truncate>
                    <Identifier value={address} />
                  </Text>
                ),
            )}
          </dd>
        </div>
        <div>
          <dt>{t('orders.form.dueDate')}</dt>
          <dd>{isDay(expiresOn) ? <DayText value={expiresOn} /> : '—'}</dd>
        </div>
      </dl>
      <SumsList sums={sums} />
      {children}
    </SettingsCard>
  );
}
