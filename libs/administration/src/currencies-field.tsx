import { MultiSelect, type MultiSelectProps } from '@mantine/core';
import { useSession } from '@tajir/auth-session';
import { currenciesWithDecimals } from '@tajir/domain';
import { useTranslation } from 'react-i18next';

const ALL_CURRENCIES = [0, 2, 3].flatMap(currenciesWithDecimals).toSorted();

/** Every currency, the likeliest first. */
export function useCurrencyChoices(): string[] {
  const { institution } = useSession();
  return [...new Set([institution.defaultCurrency, 'USD', ...ALL_CURRENCIES])];
}

/** A merchant's eligible currencies. */
export function CurrenciesField(props: MultiSelectProps) {
  const { t } = useTranslation();
  const choices = useCurrencyChoices();

  return (
    <MultiSelect
      label={t('review.setup.currencies')}
      searchable
      selectFirstOptionOnChange
      nothingFoundMessage={t('ui.noMatches')}
      data={choices}
      {...props}
    />
  );
}
