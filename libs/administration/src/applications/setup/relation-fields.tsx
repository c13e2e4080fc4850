import { Autocomplete, Select, SimpleGrid } from '@mantine/core';
import { MERCHANT_TYPES } from '@tajir/contracts';
import { Identifier } from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';
import { ManagerPicker } from '../../managers/manager-picker';
import type { SetupFormState } from './setup-values';
import { useMerchantSearch } from './use-merchant-search';

function MainMerchantField({ form }: { form: SetupFormState }) {
  const { t } = useTranslation();
  const typed = form.values.mainMerchantId ?? '';
  const matches = useMerchantSearch(typed).filter(({ validated }) => validated);
  const nameOf = (id: string) => matches.find(({ merchantId }) => merchantId === id)?.businessName;

  return (
    <Autocomplete
      label={t('review.setup.mainMerchant')}
      placeholder={t('review.setup.mainMerchantHint')}
      description={nameOf(typed)}
      inputWrapperOrder={['label', 'input', 'description', 'error']}
      data={matches.map(({ merchantId }) => merchantId)}
      filter={({ options }) => options}
      renderOption={({ option }) => (
        <span>
          <bdi>{nameOf(option.value)}</bdi> · <Identifier value={option.value} />
        </span>
      )}
      {...form.getInputProps('mainMerchantId')}
      value={typed}
    />
  );
}

/** Whom the merchant belongs under, and who at the bank looks after it. */
export function RelationFields({ form }: { form: SetupFormState }) {
  const { t } = useTranslation();

  return (
    <SimpleGrid cols={2}>
      <Select
        label={t('applicationWords.fields.merchantType')}
        allowDeselect={false}
        data={MERCHANT_TYPES.map((value) => ({
          value,
          label: t(`applicationWords.merchantTypes.${value}`),
        }))}
        {...form.getInputProps('merchantType')}
        onChange={(type) =>
          form.setValues({ merchantType: type === 'SUB' ? 'SUB' : 'MAIN', mainMerchantId: null })
        }
      />
      {form.values.merchantType === 'SUB' && <MainMerchantField form={form} />}
      <ManagerPicker {...form.getInputProps('relationManagerId')} />
    </SimpleGrid>
  );
}
