import { Alert, Autocomplete, Button, Group, Radio } from '@mantine/core';
import { call } from '@tajir/api-client';
import {
  GATEWAY_NAMES,
  GatewaySettings,
  REAL_GATEWAYS,
  setupEndpoints,
  type ConnectionTest,
} from '@tajir/contracts';
import { DialogForm, showToast, useSchemaForm } from '@tajir/ui-kit';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { CardProps } from '../setup-card';
import { CredentialFields } from './credential-fields';
import { gatewayValuesOf, type GatewayValues } from './gateway-values';
import { TestResult } from './test-result';

export function GatewayForm({ setup, onChange, onClose }: CardProps & { onClose: () => void }) {
  const { t } = useTranslation();
  const params = { merchantId: setup.merchantId };
  const form = useSchemaForm({ schema: GatewaySettings, initialValues: gatewayValuesOf(setup) });
  // A result speaks only for the values that were tested.
  const [tested, setTested] = useState<{ values: GatewayValues; result: ConnectionTest }>();
  const [isTesting, setIsTesting] = useState(false);

  async function save(body: GatewaySettings) {
    onChange(await call(setupEndpoints.saveGatewayAccount, { params, body }));
    showToast(t('merchantSetup.saved'));
    onClose();
  }

  const test = form.submit(async (body) => {
    setTested(undefined);
    setIsTesting(true);
    const testing = call(setupEndpoints.testGatewayAccount, { params, body });
    setTested({ values: form.values, result: await testing.finally(() => setIsTesting(false)) });
  });

  return (
    <DialogForm
      form={{ failure: form.failure, submitting: form.submitting && !isTesting }}
      onSubmit={form.submit(save)}
      onCancel={onClose}
    >
      {setup.allowedAddresses.length === 0 && (
        <Alert color="yellow" role="note" p="sm">
          {t('merchantSetup.gateway.noneAllowed')}
        </Alert>
      )}
      <Radio.Group label={t('merchantSetup.gateway.gateway')} {...form.getInputProps('gateway')}>
        <Group mt={4}>
          {REAL_GATEWAYS.map((gateway) => (
            <Radio key={gateway} value={gateway} label={<bdi>{GATEWAY_NAMES[gateway]}</bdi>} />
          ))}
        </Group>
      </Radio.Group>
      <Autocomplete
        label={t('merchantSetup.gateway.address')}
        description={t('merchantSetup.gateway.addressHint')}
        data={setup.allowedAddresses}
        filter={({ options }) => options}
        placeholder="https://"
        dir="ltr"
        {...form.getInputProps('address')}
      />
      <CredentialFields form={form} account={setup.gatewayAccount} />
      <Group>
        <Button variant="default" loading={isTesting} onClick={() => test()}>
          {t('merchantSetup.gateway.test')}
        </Button>
      </Group>
      {tested?.values === form.values && <TestResult {...tested.result} />}
    </DialogForm>
  );
}
