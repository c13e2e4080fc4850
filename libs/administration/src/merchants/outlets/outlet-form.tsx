import { TextInput } from '@mantine/core';
import { call } from '@tajir/api-client';
import {
  merchantRecordEndpoints as endpoints,
  OutletFields,
  type OutletSummary,
} from '@tajir/contracts';
import { DialogForm, useSchemaForm } from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';
import type { DirectoryFormProps } from './directory-section';
import { ProcessorCodeField } from './processor-code-field';

export function OutletForm({ merchantId, record, ...props }: DirectoryFormProps<OutletSummary>) {
  const { t } = useTranslation();
  const form = useSchemaForm({
    schema: OutletFields,
    initialValues: {
      outletId: record?.outletId ?? '',
      outletName: record?.outletName ?? '',
      city: record?.city ?? '',
      address: record?.address ?? '',
    },
  });
  const field = (name: keyof OutletFields) => ({
    label: t(`merchants.outlets.fields.${name}`),
    ...form.getInputProps(name),
  });

  const submit = form.submit(async (body) => {
    await (record
      ? call(endpoints.updateOutlet, { params: { merchantId, outletId: record.outletId }, body })
      : call(endpoints.addOutlet, { params: { merchantId }, body }));
    props.onSaved();
  });

  return (
    <DialogForm form={form} onSubmit={submit} onCancel={props.onCancel}>
      <ProcessorCodeField isFixed={Boolean(record)} {...field('outletId')} />
      <TextInput data-autofocus={record && true} {...field('outletName')} />
      <TextInput {...field('city')} />
      <TextInput {...field('address')} />
    </DialogForm>
  );
}
