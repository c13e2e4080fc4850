import { IconBuildingStore } from '@tabler/icons-react';
import { Code, transactionsReport } from '@tajir/contracts';
import { ReportHeader, useAddress } from '@tajir/data-kit';
import { EmptyState } from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';
import * as v from 'valibot';
import { MerchantPicker } from '../merchants/merchant-picker';
import { useMerchantOutlets } from '../merchants/use-merchant-outlets';
import { TransactionsView } from './transactions-view';

/** Address parameters that mean nothing for another merchant. */
const MERCHANT_BOUND = { outletId: undefined, terminalId: undefined, open: undefined };

/** For the bank's staff: the transactions of any one merchant in their scope. */
export function MerchantTransactionsScreen() {
  const { t } = useTranslation();
  const { params, change } = useAddress();
  const merchantId = v.parse(v.fallback(v.nullable(Code), null), params.get('merchantId'));
  const outlets = useMerchantOutlets(merchantId);

  return (
    <>
      <ReportHeader
        report={transactionsReport}
        actions={
          <MerchantPicker
            merchantId={merchantId}
            onChange={(chosen) => change({ merchantId: chosen, ...MERCHANT_BOUND })}
          />
        }
      />
      {merchantId === null ? (
        <EmptyState
          icon={IconBuildingStore}
          title={t('transactions.merchant.choose')}
          description={t('transactions.merchant.chooseHint')}
        />
      ) : (
        <TransactionsView merchantId={merchantId} outletChoices={outlets} />
      )}
    </>
  );
}
