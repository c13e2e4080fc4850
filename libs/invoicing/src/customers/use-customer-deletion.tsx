import { Text } from '@mantine/core';
import { call } from '@tajir/api-client';
import { fullName } from '@tajir/auth-session';
import { customerEndpoints, type Customer } from '@tajir/contracts';
import { ConfirmDialog, showToast, useConfirmation } from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';

/** `ask` about a customer, and render `dialog`. */
export function useCustomerDeletion(onDeleted: () => void) {
  const { t } = useTranslation();
  const { subject, ask, dialog } = useConfirmation(async ({ id }: Customer) => {
    await call(customerEndpoints.deleteCustomer, { params: { id } });
    showToast(t('customers.deletion.done'));
    onDeleted();
  });

  return {
    ask,
    dialog: (
      <ConfirmDialog
        {...dialog}
        title={t('customers.deletion.question')}
        confirmLabel={t('customers.deletion.confirm')}
        isDestructive
      >
        <Text fw={600} mb={4}>
          <bdi>{subject && fullName(subject)}</bdi>
        </Text>
        {t('customers.deletion.consequence')}
      </ConfirmDialog>
    ),
  };
}
