import { Group, SegmentedControl, Stack, TextInput } from '@mantine/core';
import { LINK_TYPES } from '@tajir/contracts';
import { AmountField, SettingsCard } from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';
import { CurrencyField } from '../../shared/currency-field';
import { OutletField } from '../../shared/outlet-field';
import { RepeatFields } from '../repeat-fields';
import type { LinkFormProps } from './use-link-form';

export function ChargeFields({ form }: LinkFormProps) {
  const { t } = useTranslation();
  const { type, currency } = form.values;

  return (
    <SettingsCard title={t('links.form.request')}>
      <Stack>
        <SegmentedControl
          aria-label={t('links.form.type')}
          data={LINK_TYPES.map((value) => ({ value, label: t(`links.form.${value}`) }))}
          {...form.getInputProps('type', { withError: false })}
        />
        <Group align="flex-start">
          <AmountField
            {...form.getInputProps('amount')}
            label={t(`links.form.${type === 'recurring' ? 'instalmentAmount' : 'amount'}`)}
            currency={currency}
            flex={1}
            autoFocus
          />
          <CurrencyField {...form.getInputProps('currency')} w={110} />
          <OutletField {...form.getInputProps('outletId')} flex={1} />
        </Group>
        {type === 'recurring' && <RepeatFields form={form} />}
        <TextInput
          {...form.getInputProps('description')}
          label={t('links.form.description')}
          placeholder={t('links.form.descriptionHint')}
          autoComplete="off"
        />
      </Stack>
    </SettingsCard>
  );
}
