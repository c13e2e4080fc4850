import { Button } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { call } from '@tajir/api-client';
import { ChangeReason, merchantRecordEndpoints } from '@tajir/contracts';
import { showToast } from '@tajir/ui-kit';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { ReasonDialog } from '../applications/reason-dialog';
import type { MerchantProps } from './merchant-props';

/** Blocks a merchant, or activates one that is blocked. */
export function BlockButton({ merchant, onChanged }: MerchantProps) {
  const { t } = useTranslation();
  const offered = merchant.blocked ? 'activate' : 'block';
  // The dialog keeps its words while it fades, though the merchant has changed by then.
  const [asked, setAsked] = useState<typeof offered>(offered);
  const [isAsking, dialog] = useDisclosure(false, { onOpen: () => setAsked(offered) });

  async function confirm(reason: string) {
    const body = { id: merchant.id, blocked: asked === 'block', reason };
    await call(merchantRecordEndpoints.updateMerchant, { body });
    showToast(t(`merchants.${asked}.done`));
    dialog.close();
    onChanged();
  }

  return (
    <>
      <Button
        variant={merchant.blocked ? 'filled' : 'default'}
        c={merchant.blocked ? undefined : 'var(--mantine-color-error)'}
        onClick={dialog.open}
      >
        {t(`merchants.${offered}.action`)}
      </Button>
      <ReasonDialog
        opened={isAsking}
        title={t(`merchants.${asked}.question`, { name: merchant.businessName })}
        label={t('merchants.reason')}
        description={t(`merchants.${asked}.consequence`)}
        confirmLabel={t(`merchants.${asked}.action`)}
        schema={ChangeReason}
        isDestructive={asked === 'block'}
        onConfirm={confirm}
        onClose={dialog.close}
      />
    </>
  );
}
