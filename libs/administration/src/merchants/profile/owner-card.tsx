import { Button } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { FormDialog, SettingsCard, StatusBadge } from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';
import { useMayManage, type MerchantProps } from '../merchant-props';
import { asCode, asText, Facts } from './facts';
import { OwnerForm } from './owner-form';

export function OwnerCard({ merchant, onChanged }: MerchantProps) {
  const { t } = useTranslation();
  const mayManage = useMayManage();
  const [isChanging, dialog] = useDisclosure();
  const { owner, invitedOwner, merchantType } = merchant;
  const email = (owner ?? invitedOwner)?.email;
  const action = t(owner ? 'merchants.owner.change' : 'merchants.owner.set');

  function finish() {
    dialog.close();
    onChanged();
  }

  return (
    <>
      <SettingsCard
        title={t('merchants.owner.title')}
        status={
          invitedOwner && (
            <StatusBadge tone={invitedOwner.isExpired ? 'failed' : 'waiting'}>
              {t(invitedOwner.isExpired ? 'merchants.owner.expired' : 'merchants.owner.invited')}
            </StatusBadge>
          )
        }
        description={
          !email && t(merchantType === 'SUB' ? 'merchants.owner.ofMain' : 'merchants.owner.none')
        }
        actions={
          mayManage && (
            <Button variant="default" onClick={dialog.open}>
              {action}
            </Button>
          )
        }
      >
        {email && (
          <Facts
            items={[
              owner && { label: t('merchants.owner.name'), value: asText(owner.name) },
              { label: t('applicationWords.fields.email'), value: asCode(email) },
              owner && { label: t('applicationWords.fields.phone'), value: asCode(owner.phone) },
            ]}
          />
        )}
      </SettingsCard>
      <FormDialog opened={isChanging} title={action} width={520} onClose={dialog.close}>
        <OwnerForm merchant={merchant} onChanged={finish} onCancel={dialog.close} />
      </FormDialog>
    </>
  );
}
