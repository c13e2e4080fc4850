import { Loader, Select, Text } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { IconBuildingStore } from '@tabler/icons-react';
import { call } from '@tajir/api-client';
import { useSession } from '@tajir/auth-session';
import { merchantEndpoints } from '@tajir/contracts';
import { useQuery } from '@tajir/data-kit';
import { Identifier } from '@tajir/ui-kit';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';

const TYPING_PAUSE_MS = 250;

interface MerchantPickerProps {
  merchantId: string | null;
  onChange: (merchantId: string) => void;
}

/** Finds one of the caller's merchants by name or ID. The server searches: a bank has thousands. */
export function MerchantPicker({ merchantId, onChange }: MerchantPickerProps) {
  const { t } = useTranslation();
  const [isOpen, setOpen] = useState(false);
  const [typed, setTyped] = useState('');
  const [search] = useDebouncedValue(typed, TYPING_PAUSE_MS);

  const matches = useMerchantSearch(isOpen ? search : null);
  const chosen = useMerchantSearch(merchantId).data?.find((each) => each.merchantId === merchantId);
  const chosenName = chosen?.businessName ?? merchantId ?? '';
  const isSearching = matches.isLoading || search !== typed;

  return (
    <Select
      aria-label={t('transactions.merchant.label')}
      placeholder={t('transactions.merchant.placeholder')}
      w={340}
      maxLength={100}
      leftSection={<IconBuildingStore size={16} aria-hidden />}
      rightSection={isOpen && isSearching ? <Loader size={14} /> : undefined}
      searchable
      selectFirstOptionOnChange
      allowDeselect={false}
      value={merchantId}
      onChange={(value) => value && onChange(value)}
      searchValue={isOpen ? typed : chosenName}
      onInput={(event) => setTyped(event.currentTarget.value)}
      onDropdownOpen={() => setOpen(true)}
      onDropdownClose={() => {
        setOpen(false);
        setTyped('');
      }}
      data={(matches.data ?? []).map((each) => ({
        value: each.merchantId,
        label: each.businessName,
      }))}
      filter={({ options }) => options}
      nothingFoundMessage={
        matches.errorMessage ?? t(isSearching ? 'common.loading' : 'ui.noMatches')
      }
      renderOption={({ option }) => (
        <>
          <Text span inherit truncate flex={1}>
            <bdi>{option.label}</bdi>
          </Text>
          <Text span size="xs" c="dimmed">
            <Identifier value={option.value} />
          </Text>
        </>
      )}
    />
  );
}

/** The first page of matches. With null, nothing is asked. */
function useMerchantSearch(search: string | null) {
  const { env } = useSession().institution;

  return useQuery(search === null ? null : [env, search], async (signal) => {
    const body = { env, search: search ?? '' };
    const page = await call(merchantEndpoints.listMerchants, { body }, { signal, silent: true });
    return page.data;
  });
}
