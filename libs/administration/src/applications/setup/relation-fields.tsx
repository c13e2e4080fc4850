import { Select, SimpleGrid } from '@mantine/core';
import { MERCHANT_TYPES } from '@tajir/contracts';
import { useTranslation } from 'react-i18next';
import { MainMerchantField } from '../../main-merchant-field';
import { ManagerPicker } from '../../managers/manager-picker';
import type { SetupFormState } from './setup-values';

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
      {form.values.merchantType === 'SUB' && (
        <MainMerchantField {...form.getInputProps('mainMerchantId')} />
      )}
      <ManagerPicker {...form.getInputProps('relationManagerId')} />
    </SimpleGrid>
  );
}
