import { Button } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { call } from '@tajir/api-client';
import { setupEndpoints, type InvoicingSetup } from '@tajir/contracts';
import {
  ConfirmDialog,
  FormDialog,
  SettingsCard,
  showToast,
  StatusBadge,
  useConfirmation,
} from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';
import type { CardProps } from '../setup-card';
import { AccountFacts, problemOf } from './account-facts';
import { GatewayForm } from './gateway-form';

const TONES = { inUse: 'done', broken: 'failed', sandbox: 'neutral', missing: 'waiting' } as const;

function stateOf(setup: InvoicingSetup) {
  if (!setup.gatewayAccount) return setup.hasSandbox ? 'sandbox' : 'missing';
  return problemOf(setup, setup.gatewayAccount) ? 'broken' : 'inUse';
}

export function GatewayCard({ setup, onChange }: CardProps) {
  const { t } = useTranslation();
  const [isEditing, editor] = useDisclosure();
  const account = setup.gatewayAccount;
  const state = stateOf(setup);
  const editLabel = t(account ? 'merchantSetup.gateway.edit' : 'merchantSetup.gateway.connect');

  const removal = useConfirmation(async (merchantId: string) => {
    onChange(await call(setupEndpoints.retireGatewayAccount, { params: { merchantId } }));
    showToast(t('merchantSetup.gateway.disconnected'));
  });

  return (
    <>
      <SettingsCard
        title={t('merchantSetup.gateway.title')}
        description={t(`merchantSetup.gateway.states.${state}.description`)}
        status={
          <StatusBadge tone={TONES[state]}>
            {t(`merchantSetup.gateway.states.${state}.name`)}
          </StatusBadge>
        }
        actions={
          <>
            {account && (
              <Button variant="subtle" color="red" onClick={() => removal.ask(setup.merchantId)}>
                {t('merchantSetup.gateway.disconnect')}
              </Button>
            )}
            <Button variant="default" onClick={editor.open}>
              {editLabel}
            </Button>
          </>
        }
      >
        {account && <AccountFacts setup={setup} account={account} />}
      </SettingsCard>
      <FormDialog
        opened={isEditing}
        title={t('merchantSetup.gateway.title')}
        width={520}
        onClose={editor.close}
      >
        <GatewayForm setup={setup} onChange={onChange} onClose={editor.close} />
      </FormDialog>
      <ConfirmDialog
        {...removal.dialog}
        title={t('merchantSetup.gateway.disconnectQuestion')}
        confirmLabel={t('merchantSetup.gateway.disconnect')}
        isDestructive
      >
        {t('merchantSetup.gateway.disconnectConsequence')}
      </ConfirmDialog>
    </>
  );
}
