import { Autocomplete, Select, SimpleGrid } from '@mantine/core';
import { call } from '@tajir/api-client';
import { fullName, listAll } from '@tajir/auth-session';
import { MERCHANT_TYPES, userEndpoints } from '@tajir/contracts';
import { useQuery } from '@tajir/data-kit';
import { Identifier } from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';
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

function useManagerOptions() {
  const { data = [] } = useQuery('managers', (signal) =>
    listAll(({ limit, cursor }) => {
      const query = {
        limit,
        cursor: cursor ?? undefined,
        filters: { userType: { in: ['relationship_manager' as const, 'representative' as const] } },
      };
      return call(userEndpoints.listUsers, { query }, { signal });
    }),
  );
  return data
    .filter(({ status }) => status !== 'removed')
    .map((user) => ({ value: user.id, label: fullName(user) }));
}

/** Whom the merchant belongs under, and who at the bank looks after it. */
export function RelationFields({ form }: { form: SetupFormState }) {
  const { t } = useTranslation();
  const managers = useManagerOptions();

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
      <Select
        label={t('review.setup.manager')}
        placeholder={t('review.setup.noManager')}
        searchable
        clearable
        clearButtonProps={{ 'aria-label': t('review.setup.noManager') }}
        nothingFoundMessage={t('ui.noMatches')}
        data={managers}
        {...form.getInputProps('relationManagerId')}
      />
    </SimpleGrid>
  );
}
