import { Select, type SelectProps } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { useInvoicingScope } from './use-invoicing-scope';

/** One of the merchant's currencies, or the one that a record already has. */
export function CurrencyField(props: SelectProps) {
  const { t } = useTranslation();
  const { eligibleCurrencies } = useInvoicingScope().permissions;
  const currencies = new Set([...eligibleCurrencies, ...(props.value ? [props.value] : [])]);

  return (
    <Select
      label={t('invoicing.currency')}
      data={[...currencies]}
      allowDeselect={false}
      {...props}
    />
  );
}
