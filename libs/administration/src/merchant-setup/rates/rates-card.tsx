import { Button, Skeleton, Text } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { call } from '@tajir/api-client';
import { useSession } from '@tajir/auth-session';
import { contractRateEndpoints, type ContractRate, type NewContractRate } from '@tajir/contracts';
import { useQuery } from '@tajir/data-kit';
import { dayInZone } from '@tajir/domain';
import { formatCode, formatDay, formatPercentage, useLanguage } from '@tajir/i18n';
import {
  ConfirmDialog,
  ErrorState,
  FormDialog,
  SettingsCard,
  showToast,
  useConfirmation,
} from '@tajir/ui-kit';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { RateForm } from './rate-form';
import { RatesTable } from './rates-table';

const { listContractRates, addContractRate, removeContractRate } = contractRateEndpoints;

export function RatesCard({ merchantId }: { merchantId: string }) {
  const { t } = useTranslation();
  const { language } = useLanguage();
  const today = dayInZone(new Date(), useSession().institution.timeZone);
  const [isAdding, adder] = useDisclosure();
  const { data, errorMessage, isLoading, reload } = useQuery(merchantId, (signal) =>
    call(listContractRates, { params: { merchantId } }, { signal }),
  );
  const [changed, setChanged] = useState<typeof data>();
  const rates = (changed ?? data)?.rates;

  async function add(body: NewContractRate) {
    setChanged(await call(addContractRate, { params: { merchantId }, body }));
    showToast(t('merchantSetup.saved'));
    adder.close();
  }

  const removal = useConfirmation(async ({ id }: ContractRate) => {
    setChanged(await call(removeContractRate, { params: { merchantId, id } }));
    showToast(t('merchantSetup.saved'));
  });

  return (
    <>
      <SettingsCard
        title={t('merchantSetup.rates.title')}
        description={t('merchantSetup.rates.description')}
        actions={
          <Button variant="default" onClick={adder.open} disabled={!rates}>
            {t('merchantSetup.rates.add')}
          </Button>
        }
      >
        {isLoading && <Skeleton h={72} aria-busy />}
        {errorMessage !== undefined && <ErrorState message={errorMessage} onRetry={reload} />}
        {rates?.length === 0 && <Text size="sm">{t('merchantSetup.rates.none')}</Text>}
        {rates && rates.length > 0 && (
          <RatesTable rates={rates} today={today} onRemove={removal.ask} />
        )}
      </SettingsCard>
      <FormDialog opened={isAdding} title={t('merchantSetup.rates.add')} onClose={adder.close}>
        <RateForm today={today} save={add} onCancel={adder.close} />
      </FormDialog>
      <ConfirmDialog
        {...removal.dialog}
        title={t('merchantSetup.rates.removeTitle')}
        confirmLabel={t('merchantSetup.rates.remove')}
        isDestructive
      >
        {removal.subject &&
          t('merchantSetup.rates.removeWarning', {
            rate: formatCode(formatPercentage(removal.subject.percentage), language),
            day: formatDay(removal.subject.startsOn, language),
          })}
      </ConfirmDialog>
    </>
  );
}
