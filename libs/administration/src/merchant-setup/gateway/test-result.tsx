import { Alert, Text } from '@mantine/core';
import { IconAlertTriangle, IconCircleCheck } from '@tabler/icons-react';
import type { ConnectionTest } from '@tajir/contracts';
import { useTranslation } from 'react-i18next';

export function TestResult({ outcome, detail }: ConnectionTest) {
  const { t } = useTranslation();
  const isConnected = outcome === 'connected';
  const Icon = isConnected ? IconCircleCheck : IconAlertTriangle;

  return (
    <Alert color={isConnected ? 'green' : 'red'} icon={<Icon size={18} aria-hidden />} p="sm">
      {t(`merchantSetup.gateway.outcomes.${outcome}`)}
      {detail && (
        <Text size="xs" mt={4}>
          <bdi lang="en">{detail}</bdi>
        </Text>
      )}
    </Alert>
  );
}
