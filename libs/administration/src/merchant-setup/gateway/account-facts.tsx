import { Alert, Button, Group, Stack } from '@mantine/core';
import { call } from '@tajir/api-client';
import {
  GATEWAY_NAMES,
  setupEndpoints,
  type ConnectionTest,
  type InvoicingSetup,
} from '@tajir/contracts';
import { DetailList, Identifier, showErrorToast } from '@tajir/ui-kit';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { TestResult } from './test-result';

export type Account = NonNullable<InvoicingSetup['gatewayAccount']>;

export function problemOf({ allowedAddresses }: InvoicingSetup, { address, username }: Account) {
  if (!allowedAddresses.includes(address)) return 'notAllowed';
  return username === null ? 'unreadable' : undefined;
}

/** The account in use, and a test of it as it is stored. */
export function AccountFacts({ setup, account }: { setup: InvoicingSetup; account: Account }) {
  const { t } = useTranslation();
  const { gateway, address, username, hasCallbackSecret } = account;
  const problem = problemOf(setup, account);
  const [tested, setTested] = useState<{ account: Account; result: ConnectionTest }>();
  const [isTesting, setIsTesting] = useState(false);

  async function test() {
    const params = { merchantId: setup.merchantId };
    const body = { gateway, address, username: username ?? '' };
    setTested(undefined);
    setIsTesting(true);
    await call(setupEndpoints.testGatewayAccount, { params, body }).then(
      (result) => setTested({ account, result }),
      showErrorToast,
    );
    setIsTesting(false);
  }

  const items = [
    { label: t('merchantSetup.gateway.gateway'), value: <bdi>{GATEWAY_NAMES[gateway]}</bdi> },
    { label: t('merchantSetup.gateway.address'), value: <Identifier value={address} /> },
    {
      label: t(`merchantSetup.gateway.${gateway}.username`),
      value: <Identifier value={username ?? '—'} />,
    },
    {
      label: t(`merchantSetup.gateway.${gateway}.callbackSecret`),
      value: t(hasCallbackSecret ? 'merchantSetup.gateway.isSet' : 'merchantSetup.gateway.notSet'),
    },
  ];

  return (
    <Stack gap="sm">
      <DetailList items={items} />
      {problem ? (
        <Alert color="red" role="note" p="sm">
          {t(`merchantSetup.gateway.problems.${problem}`)}
        </Alert>
      ) : (
        <Group>
          <Button variant="default" loading={isTesting} onClick={() => void test()}>
            {t('merchantSetup.gateway.test')}
          </Button>
        </Group>
      )}
      {tested?.account === account && <TestResult {...tested.result} />}
    </Stack>
  );
}
