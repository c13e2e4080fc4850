import { SegmentedControl } from '@mantine/core';
import { useSession } from '@tajir/auth-session';
import { useAddress } from '@tajir/data-kit';
import { PageHeader } from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';
import { MerchantPicker } from '../merchants/merchant-picker';
import { StatementsView } from './statements-view';
import { TaxView } from './tax-view';
import { useBooksMerchant, WholeMerchant } from './whole-merchant';

/** Statements and the tax export, in both apps. Staff choose the merchant. */
export function StatementsScreen() {
  const { t } = useTranslation();
  const isStaff = useSession().merchantId === null;
  const merchantId = useBooksMerchant();
  const { params, change } = useAddress();
  const view = params.get('view') === 'tax' ? 'tax' : 'monthly';
  const View = view === 'tax' ? TaxView : StatementsView;

  return (
    <>
      <PageHeader
        title={t('reports.statements.title')}
        description={t('statements.basis.allOutlets')}
        actions={
          isStaff && (
            <MerchantPicker merchantId={merchantId} onChange={(id) => change({ merchantId: id })} />
          )
        }
      />
      <WholeMerchant>
        {(scope) => (
          <>
            <SegmentedControl
              mb="md"
              aria-label={t('reports.statements.title')}
              value={view}
              onChange={(chosen) => change({ view: chosen === 'tax' ? chosen : undefined })}
              data={[
                { value: 'monthly', label: t('statements.monthly') },
                { value: 'tax', label: t('reports.tax.title') },
              ]}
            />
            <View scope={scope} />
          </>
        )}
      </WholeMerchant>
    </>
  );
}
