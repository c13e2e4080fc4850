import { Alert, Button } from '@mantine/core';
import { call } from '@tajir/api-client';
import { APPLICATION_RULES, merchantEndpoints } from '@tajir/contracts';
import { toLatinDigits } from '@tajir/domain';
import { showErrorToast } from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';
import type { SetupFormState } from './setup-values';
import { useMerchantSearch } from './use-merchant-search';

/** Warns that the typed ID has transactions already, which validation would show to the applicant. */
export function FeedMerchantNotice({ form }: { form: SetupFormState }) {
  const { t } = useTranslation();
  const merchantId = toLatinDigits(form.values.merchantId).trim();
  const merchant = useMerchantSearch(merchantId).find((each) => each.merchantId === merchantId);
  if (!merchant || merchant.validated) return null;

  async function copyOutlets() {
    const body = { merchantId, limit: APPLICATION_RULES.outlets };
    const { data } = await call(merchantEndpoints.listOutlets, { body });
    if (data.length === 0) return showErrorToast(t('review.setup.feedHasNoOutlets'));
    form.setFieldValue(
      'outlets',
      data.map(({ outletId, outletName }) => ({ outletId, outletName })),
    );
  }

  return (
    <Alert color="yellow" role="status">
      <div>{t('review.setup.fromFeed', { name: merchant.businessName })}</div>
      <Button
        variant="default"
        size="xs"
        mt="xs"
        onClick={() => void copyOutlets().catch(showErrorToast)}
      >
        {t('review.setup.copyOutlets')}
      </Button>
    </Alert>
  );
}
