import { Select, type SelectProps } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { useInvoicingScope } from './use-invoicing-scope';

/** Asks where a new record goes, unless there is only one answer. */
export function OutletField(props: SelectProps) {
  const { t } = useTranslation();
  const { outlets } = useInvoicingScope();
  if (outlets.length === 1 && outlets[0]?.outletId === props.value) return null;

  return (
    <Select
      label={t('invoicing.outlet')}
      data={outlets.map(({ outletId, outletName }) => ({ value: outletId, label: outletName }))}
      allowDeselect={false}
      {...props}
    />
  );
}
