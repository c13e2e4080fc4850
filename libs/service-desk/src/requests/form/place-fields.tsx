import { Select, Text } from '@mantine/core';
import { call } from '@tajir/api-client';
import { useOutlets, useSession } from '@tajir/auth-session';
import { terminalEndpoints, type Terminal } from '@tajir/contracts';
import { SearchPicker } from '@tajir/data-kit';
import { DottedLine } from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';
import type { RequestForm } from './use-request-form';

export const PICKER_ROWS = 8;

export function OutletField({ form, isOptional }: { form: RequestForm; isOptional?: boolean }) {
  const { t } = useTranslation();
  const { isOutletLimited } = useSession();
  const outlets = useOutlets();
  const mayBeEmpty = Boolean(isOptional) && !isOutletLimited;

  return (
    <Select
      {...form.getInputProps('outletId')}
      label={t('requests.form.outlet')}
      placeholder={mayBeEmpty ? t('requests.form.anyOutlet') : undefined}
      data={outlets.map(({ outletId, outletName }) => ({ value: outletId, label: outletName }))}
      value={form.values.outletId || null}
      onChange={(outletId) => form.setFieldValue('outletId', outletId ?? '')}
      allowDeselect={mayBeEmpty}
      searchable={outlets.length > PICKER_ROWS}
    />
  );
}

export function TerminalField({ form }: { form: RequestForm }) {
  const { t } = useTranslation();
  const merchantId = useSession().merchantId ?? '';

  async function find(search: string, signal: AbortSignal) {
    const request = { query: {}, body: { merchantId, search, limit: PICKER_ROWS } };
    return (await call(terminalEndpoints.listMerchantTerminals, request, { signal })).data;
  }

  return (
    <SearchPicker<Terminal>
      {...form.getInputProps('terminalId')}
      label={t('requests.form.terminal')}
      placeholder={t('requests.form.findTerminal')}
      searchKey={merchantId}
      find={find}
      chosenText={form.values.terminalId}
      onPick={({ terminalId }) => form.setFieldValue('terminalId', terminalId)}
      renderOption={({ terminalId, terminalName, outletName, model }) => (
        <div>
          <Text size="sm">
            <bdi>{terminalName}</bdi>
          </Text>
          <DottedLine parts={[terminalId, outletName, model]} />
        </div>
      )}
    />
  );
}
