import type { ApplicationReview, MerchantSetup } from '@tajir/contracts';
import { DetailList, DetailSection, Identifier } from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';

interface SetupFactsProps extends Pick<ApplicationReview, 'relationManager'> {
  setup: MerchantSetup;
}

export function SetupFacts({ setup, relationManager }: SetupFactsProps) {
  const { t } = useTranslation();
  const { merchantId, merchantType, mainMerchantId, services, outlets } = setup;

  const items = [
    {
      label: t('applicationWords.fields.merchantId'),
      value: <Identifier value={merchantId} copyable />,
    },
    { label: t('review.setup.groupId'), value: <Identifier value={setup.groupId} /> },
    {
      label: t('applicationWords.fields.merchantType'),
      value: t(`applicationWords.merchantTypes.${merchantType}`),
    },
    ...(mainMerchantId
      ? [{ label: t('review.setup.mainMerchant'), value: <Identifier value={mainMerchantId} /> }]
      : []),
    {
      label: t('review.setup.manager'),
      value: relationManager ? <Identifier value={relationManager} /> : '—',
    },
    {
      label: t('review.setup.currencies'),
      value: <Identifier value={setup.eligibleCurrencies.join(' · ')} />,
    },
    {
      label: t('review.setup.services'),
      value: services.map((service) => t(`review.services.${service}`)).join(' · ') || '—',
    },
    {
      label: t('review.setup.outlets'),
      value: outlets.map(({ outletId, outletName }) => (
        <div key={outletId}>
          <bdi>{outletName}</bdi> · <Identifier value={outletId} />
        </div>
      )),
    },
  ];

  return (
    <DetailSection title={t('review.setup.title')}>
      <DetailList items={items} />
    </DetailSection>
  );
}
