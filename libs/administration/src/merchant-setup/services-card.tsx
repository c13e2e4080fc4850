import { Switch } from '@mantine/core';
import { SetupChanges } from '@tajir/contracts';
import { DetailList, DialogForm, Identifier, useSchemaForm } from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';
import { CurrenciesField } from '../currencies-field';
import { ServiceState } from './service-state';
import { SetupCard, type CardProps, type SetupFormProps } from './setup-card';

const SERVICES = ['isInvoicingEnabled', 'isRefundEnabled', 'isMergedPaymentEnabled'] as const;

function ServicesForm({ setup, save, onCancel }: SetupFormProps) {
  const { t } = useTranslation();
  const { isInvoicingEnabled, isRefundEnabled, isMergedPaymentEnabled, eligibleCurrencies } = setup;
  const form = useSchemaForm({
    schema: SetupChanges,
    initialValues: {
      isInvoicingEnabled,
      isRefundEnabled,
      isMergedPaymentEnabled,
      eligibleCurrencies,
    },
  });

  return (
    <DialogForm form={form} onSubmit={form.submit(save)} onCancel={onCancel}>
      {SERVICES.map((service) => (
        <Switch
          key={service}
          label={t(`review.services.${service}`)}
          description={t(`merchantSetup.services.hints.${service}`)}
          {...form.getInputProps(service, { type: 'checkbox' })}
        />
      ))}
      <CurrenciesField {...form.getInputProps('eligibleCurrencies')} />
    </DialogForm>
  );
}

export function ServicesCard(props: CardProps) {
  const { t } = useTranslation();
  const { setup } = props;

  const services = SERVICES.map((service) => ({
    label: t(`review.services.${service}`),
    value: <ServiceState isOn={setup[service]} />,
  }));
  const currencies = {
    label: t('review.setup.currencies'),
    value: <Identifier value={setup.eligibleCurrencies.join(', ') || '—'} />,
  };

  return (
    <SetupCard {...props} subject="services" Form={ServicesForm}>
      <DetailList items={[...services, currencies]} />
    </SetupCard>
  );
}
