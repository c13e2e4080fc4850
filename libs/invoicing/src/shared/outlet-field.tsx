import { Select, type SelectProps } from '@mantine/core';
import { useOutlets } from '@tajir/auth-session';
import { useTranslation } from 'react-i18next';
import { useInvoicingScope } from './use-invoicing-scope';

/** Asks where a new record goes, unless there is only one answer. */
export function OutletField(props: SelectProps) {
  const { t } = useTranslation();
  const { outlets } = useInvoicingScope();
  const allOutlets = useOutlets();
  if (outlets.length === 1 && outlets[0]?.outletId === props.value) return null;

  // The shell's selector may have moved on to another outlet since the form opened.
  const isInView = outlets.some(({ outletId }) => outletId === props.value);
  const left = isInView ? [] : allOutlets.filter(({ outletId }) => outletId === props.value);

  return (
    <Select
      label={t('invoicing.outlet')}
      data={[...left, ...outlets].map(({ outletId, outletName }) => ({
        value: outletId,
        label: outletName,
      }))}
      allowDeselect={false}
      {...props}
    />
  );
}
