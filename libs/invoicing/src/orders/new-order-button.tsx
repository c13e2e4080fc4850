import { Button } from '@mantine/core';
import { IconPlus } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';

export function NewOrderButton({ customerId }: { customerId?: string }) {
  const { t } = useTranslation();

  return (
    <Button
      component={Link}
      to={{ pathname: '/orders/new', search: customerId && `customer=${customerId}` }}
      leftSection={<IconPlus size={16} aria-hidden />}
    >
      {t('orders.new')}
    </Button>
  );
}
