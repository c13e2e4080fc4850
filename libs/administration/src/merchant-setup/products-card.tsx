import { Switch } from '@mantine/core';
import { MerchantChanges } from '@tajir/contracts';
import { DetailList, DialogForm, SettingsCard, useSchemaForm } from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';
import { EditButton, type EditFormProps } from '../merchants/edit-button';
import type { MerchantProps } from '../merchants/merchant-props';
import { ServiceState } from './service-state';

const PRODUCTS = [
  'isPosEnabled',
  'isEcommerceEnabled',
  'isAnalyticsEnabled',
  'isGasStation',
] as const;

function ProductsForm({ merchant, save, onCancel }: EditFormProps) {
  const { t } = useTranslation();
  const permissions = Object.fromEntries(
    PRODUCTS.map((name) => [name, merchant.permissions[name]]),
  );
  const form = useSchemaForm({ schema: MerchantChanges, initialValues: { permissions } });

  return (
    <DialogForm form={form} onSubmit={form.submit(save)} onCancel={onCancel}>
      {PRODUCTS.map((name) => (
        <Switch
          key={name}
          label={t(`review.services.${name}`)}
          {...form.getInputProps(`permissions.${name}`, { type: 'checkbox' })}
        />
      ))}
    </DialogForm>
  );
}

export function ProductsCard(props: MerchantProps) {
  const { t } = useTranslation();

  return (
    <SettingsCard
      title={t('merchants.products.title')}
      description={t('merchants.products.description')}
      actions={<EditButton {...props} label={t('merchants.products.edit')} Form={ProductsForm} />}
    >
      <DetailList
        items={PRODUCTS.map((name) => ({
          label: t(`review.services.${name}`),
          value: <ServiceState isOn={props.merchant.permissions[name]} />,
        }))}
      />
    </SettingsCard>
  );
}
