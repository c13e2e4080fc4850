import { Autocomplete, type AutocompleteProps } from '@mantine/core';
import { Identifier } from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';
import { useMerchantSearch } from './applications/setup/use-merchant-search';

/** Takes the merchant ID of the MAIN that a SUB belongs under, and finds it by name too. */
export function MainMerchantField({
  value,
  ...input
}: Omit<AutocompleteProps, 'value'> & { value?: string | null }) {
  const { t } = useTranslation();
  const typed = value ?? '';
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
      {...input}
      value={typed}
    />
  );
}
