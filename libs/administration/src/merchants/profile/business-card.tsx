import { Anchor } from '@mantine/core';
import type { MerchantDetail } from '@tajir/contracts';
import { SettingsCard } from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { EditButton } from '../edit-button';
import { merchantPath, type MerchantProps } from '../merchant-props';
import { asCode, asText, Facts } from './facts';
import { ProfileForm } from './profile-form';

function RelatedMerchants({ relatedMerchants }: MerchantDetail) {
  return relatedMerchants.map(({ id, merchantId, businessName }) => (
    <div key={id}>
      <Anchor component={Link} inherit to={merchantPath(merchantId)}>
        <bdi>{businessName}</bdi>
      </Anchor>
    </div>
  ));
}

export function BusinessCard(props: MerchantProps) {
  const { t } = useTranslation();
  const { merchant } = props;
  const { businessType, businessIndustry, merchantType, mainMerchantId } = merchant;
  const hasRelatives = merchant.relatedMerchants.length > 0;
  const person = [merchant.firstName, merchant.fatherName, merchant.lastName].filter(Boolean);

  const items = [
    { label: t('applicationWords.fields.businessName'), value: asText(merchant.businessName) },
    {
      label: t('applicationWords.fields.businessType'),
      value: businessType && t(`applicationWords.businessTypes.${businessType}`),
    },
    {
      label: t('applicationWords.fields.businessIndustry'),
      value: businessIndustry && t(`applicationWords.industries.${businessIndustry}`),
    },
    { label: t('merchants.profile.contact'), value: asText(person.join(' ')) },
    { label: t('applicationWords.fields.businessEmail'), value: asCode(merchant.businessEmail) },
    {
      label: t('applicationWords.fields.businessPhoneNumber'),
      value: asCode(merchant.businessPhoneNumber),
    },
    { label: t('merchants.profile.country'), value: asText(merchant.businessCountry) },
    { label: t('merchants.profile.currency'), value: asCode(merchant.businessCurrency) },
    { label: t('review.setup.groupId'), value: asCode(merchant.groupId) },
    {
      label: t('applicationWords.fields.merchantType'),
      value: t(`applicationWords.merchantTypes.${merchantType}`),
    },
    (hasRelatives || mainMerchantId !== null) && {
      label: t(
        mainMerchantId ? 'merchants.profile.mainMerchant' : 'merchants.profile.subMerchants',
      ),
      value: hasRelatives ? <RelatedMerchants {...merchant} /> : asCode(mainMerchantId),
    },
  ];

  return (
    <SettingsCard
      title={t('applicationWords.sections.business')}
      actions={
        merchant.validated && (
          <EditButton
            {...props}
            label={t('merchants.profile.edit')}
            Form={ProfileForm}
            width={680}
          />
        )
      }
    >
      <Facts items={items} />
    </SettingsCard>
  );
}
