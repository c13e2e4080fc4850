import { MultiSelect, type MultiSelectProps } from '@mantine/core';
import { useSession } from '@tajir/auth-session';
import { currenciesWithDecimals } from '@tajir/domain';
import { useTranslation } from 'react-i18next';

const ALL_CURRENCIES = [0, 2, 3].flatMap(currenciesWithDecimals).toSorted();

/** A merchant's eligible currencies. The likeliest are offered first. */
export function CurrenciesField(props: MultiSelectProps) {
  const { t } = useTranslation();
  const { institution } = useSession();

  return (
    <MultiSelect
      label={t('review.setup.currencies')}
      searchable
      selectFirstOptionOnChange
      nothingFoundMessage={t('ui.noMatches')}
      data={[...new Set([institution.defaultCurrency, 'USD', ...ALL_CURRENCIES])]}
      {...props}
    />
  );
}
