import {
  Select,
  SimpleGrid,
  TextInput,
  type SelectProps,
  type TextInputProps,
} from '@mantine/core';
import { CURRENCIES } from '@tajir/domain';
import { useTranslation } from 'react-i18next';

interface RegionFieldsProps {
  propsOf: (field: 'timeZone' | 'defaultCurrency' | 'phonePrefix') => SelectProps & TextInputProps;
  isTimeZoneLocked?: boolean;
}

/** Where an institution works: its time zone, currency and country code. */
export function RegionFields({ propsOf, isTimeZoneLocked = false }: RegionFieldsProps) {
  const { t } = useTranslation();
  const timeZone = propsOf('timeZone');
  const choosing = {
    searchable: true,
    selectFirstOptionOnChange: true,
    allowDeselect: false,
    nothingFoundMessage: t('ui.noMatches'),
  };

  return (
    <>
      <Select
        {...timeZone}
        {...choosing}
        label={t('institutions.fields.timeZone')}
        description={t(
          isTimeZoneLocked ? 'errors.TIME_ZONE_LOCKED' : 'institutions.hints.timeZone',
        )}
        inputWrapperOrder={['label', 'input', 'description', 'error']}
        disabled={isTimeZoneLocked}
        // A browser may know the present zone by another name.
        data={[...new Set([String(timeZone.value), ...Intl.supportedValuesOf('timeZone')])]}
      />
      <SimpleGrid cols={2} spacing="sm">
        <Select
          {...propsOf('defaultCurrency')}
          {...choosing}
          label={t('institutions.fields.defaultCurrency')}
          data={CURRENCIES}
        />
        <TextInput
          {...propsOf('phonePrefix')}
          label={t('institutions.fields.phonePrefix')}
          type="tel"
          autoComplete="off"
        />
      </SimpleGrid>
    </>
  );
}
