import { IconBriefcase } from '@tabler/icons-react';
import { call } from '@tajir/api-client';
import { sessionEndpoints } from '@tajir/contracts';
import { ScopeSelect, showErrorToast } from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';
import { storeSession } from '../session/session-actions';
import { useSession } from '../session/use-session';

/** Switches between a MAIN merchant and its SUBs. `WithOutlets` starts the screens afresh. */
export function MerchantSelector({ merchantId }: { merchantId: string }) {
  const { t } = useTranslation();
  const options = useSession().relatedMerchants.map((merchant) => ({
    value: merchant.merchantId,
    label: merchant.businessName,
    code: merchant.merchantId,
    note: t(`team.merchantTypes.${merchant.merchantType}`),
  }));

  function select(merchantId: string) {
    call(sessionEndpoints.selectMerchant, { body: { merchantId } }).then(
      storeSession,
      showErrorToast,
    );
  }

  return (
    <ScopeSelect
      label={t('team.merchant')}
      icon={IconBriefcase}
      options={options}
      value={merchantId}
      onChange={select}
    />
  );
}
