import { Box, Paper } from '@mantine/core';
import { PageHeader } from '@tajir/ui-kit';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { refreshSession } from '../session/session-actions';
import { RecoveryCodesStep } from './recovery-codes-step';
import { TwoStepSetup } from './two-step-setup';

export function TwoStepSetupScreen() {
  const { t } = useTranslation();
  const [codes, setCodes] = useState<string[]>();

  // The refresh ends this stage, so it waits until the codes have been kept.
  return (
    <Box maw={540} mx="auto">
      <PageHeader
        title={t(codes ? 'profile.recovery.title' : 'profile.twoStep.setUp.title')}
        description={t(codes ? 'profile.twoStep.turnedOn' : 'profile.twoStep.required')}
      />
      <Paper withBorder radius="md" p="lg">
        {codes ? (
          <RecoveryCodesStep codes={codes} onDone={() => void refreshSession()} />
        ) : (
          <TwoStepSetup onConfirmed={setCodes} />
        )}
      </Paper>
    </Box>
  );
}
