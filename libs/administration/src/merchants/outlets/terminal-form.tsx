import { SimpleGrid, TextInput } from '@mantine/core';
import { call } from '@tajir/api-client';
import {
  merchantEndpoints,
  merchantRecordEndpoints as endpoints,
  TerminalFields,
  type Outlet,
  type Terminal,
} from '@tajir/contracts';
import { SearchPicker } from '@tajir/data-kit';
import { DialogForm, Identifier, useSchemaForm } from '@tajir/ui-kit';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { DirectoryFormProps } from './directory-section';
import { ProcessorCodeField } from './processor-code-field';

export function TerminalForm({ merchantId, record, ...props }: DirectoryFormProps<Terminal>) {
  const { t } = useTranslation();
  const [outletName, setOutletName] = useState(record?.outletName);
  const form = useSchemaForm({
    schema: TerminalFields,
    initialValues: {
      terminalId: record?.terminalId ?? '',
      terminalName: record?.terminalName ?? '',
      outletId: record?.outletId ?? '',
      model: record?.model ?? '',
      serialNumber: record?.serialNumber ?? '',
    },
  });
  const field = (name: keyof TerminalFields) => ({
    label: t(`merchants.terminals.fields.${name}`),
    ...form.getInputProps(name),
  });

  async function findOutlets(search: string, signal: AbortSignal) {
    const body = { merchantId, search };
    return (await call(merchantEndpoints.listOutlets, { body }, { signal, silent: true })).data;
  }

  const submit = form.submit(async (body) => {
    const { terminalId } = body;
    await (record
      ? call(endpoints.updateTerminal, { params: { merchantId, terminalId }, body })
      : call(endpoints.addTerminal, { params: { merchantId }, body }));
    props.onSaved();
  });

  return (
    <DialogForm form={form} onSubmit={submit} onCancel={props.onCancel}>
      <ProcessorCodeField isFixed={Boolean(record)} {...field('terminalId')} />
      <TextInput data-autofocus={record && true} {...field('terminalName')} />
      <SearchPicker<Outlet>
        {...field('outletId')}
        description={record && t('merchants.terminals.moveHint')}
        searchKey={merchantId}
        find={findOutlets}
        chosenText={outletName || form.values.outletId}
        renderOption={(outlet) => (
          <span>
            <bdi>{outlet.outletName}</bdi> · <Identifier value={outlet.outletId} />
          </span>
        )}
        onPick={(outlet) => {
          setOutletName(outlet.outletName);
          form.setFieldValue('outletId', outlet.outletId);
        }}
      />
      <SimpleGrid cols={2}>
        <TextInput {...field('model')} />
        <TextInput {...field('serialNumber')} />
      </SimpleGrid>
    </DialogForm>
  );
}
