import { Group, Text, type TextInputProps } from '@mantine/core';
import { IconPlus, IconUser } from '@tabler/icons-react';
import { call } from '@tajir/api-client';
import { fullName } from '@tajir/auth-session';
import { customerEndpoints, type Customer } from '@tajir/contracts';
import { SearchPicker } from '@tajir/data-kit';
import { Identifier } from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';

/** Few enough that the last option, which adds a customer, is in view. */
const MATCHES = 6;

interface CustomerPickerProps extends Omit<TextInputProps, 'value' | 'onChange'> {
  outletId: string;
  customer?: Customer;
  onPick: (customer: Customer) => void;
  onAdd: (typed: string) => void;
}

export function CustomerPicker({ outletId, customer, onAdd, ...props }: CustomerPickerProps) {
  const { t } = useTranslation();

  async function find(search: string, signal: AbortSignal) {
    const input = { params: { outletId }, query: { search, limit: MATCHES } };
    return (await call(customerEndpoints.listOutletCustomers, input, { signal, silent: true }))
      .data;
  }

  return (
    <SearchPicker
      {...props}
      label={t('orders.customer')}
      placeholder={t('orders.form.findCustomer')}
      leftSection={<IconUser size={16} aria-hidden />}
      searchKey={outletId}
      find={find}
      chosenText={customer && fullName(customer)}
      renderOption={(each) => (
        <Group justify="space-between" wrap="nowrap">
          <bdi>{fullName(each)}</bdi>
          <Text span size="xs">
            <Identifier value={each.phone} />
          </Text>
        </Group>
      )}
      create={{
        onPick: onAdd,
        label: (
          <Group gap={6} fw={600}>
            <IconPlus size={14} aria-hidden />
            {t('customers.new')}
          </Group>
        ),
      }}
    />
  );
}
