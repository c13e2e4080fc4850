import { Combobox, Group, Loader, Text, TextInput, useCombobox } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { IconBuildingStore } from '@tabler/icons-react';
import { call } from '@tajir/api-client';
import { useSession } from '@tajir/auth-session';
import { merchantEndpoints } from '@tajir/contracts';
import { useQuery } from '@tajir/data-kit';
import { Identifier } from '@tajir/ui-kit';
import { useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';

const TYPING_PAUSE_MS = 250;

interface MerchantPickerProps {
  merchantId: string | null;
  onChange: (merchantId: string) => void;
}

/** Finds one of the caller's merchants by name or ID. The server searches: a bank has thousands. */
export function MerchantPicker({ merchantId, onChange }: MerchantPickerProps) {
  const { t } = useTranslation();
  const [typed, setTyped] = useState('');
  const [search] = useDebouncedValue(typed, TYPING_PAUSE_MS);
  const combobox = useCombobox({ onDropdownClose: () => setTyped('') });
  const { dropdownOpened: isOpen, selectFirstOption } = combobox;

  const matches = useMerchantSearch(isOpen ? search : null);
  const chosen = useMerchantSearch(merchantId).data?.find((each) => each.merchantId === merchantId);
  const isSearching = matches.isLoading || search !== typed;
  const options = isSearching ? undefined : matches.data;

  // So that Enter takes the best match.
  useEffect(() => {
    if (options) selectFirstOption();
  }, [options, selectFirstOption]);

  return (
    <Combobox
      store={combobox}
      shadow="md"
      onOptionSubmit={(value) => {
        onChange(value);
        combobox.closeDropdown();
      }}
    >
      <Combobox.Target>
        <TextInput
          aria-label={t('transactions.merchant.label')}
          placeholder={t('transactions.merchant.placeholder')}
          w={340}
          maxLength={100}
          leftSection={<IconBuildingStore size={16} aria-hidden />}
          rightSection={isOpen && isSearching ? <Loader size={14} /> : <Combobox.Chevron />}
          rightSectionPointerEvents="none"
          value={isOpen ? typed : (chosen?.businessName ?? merchantId ?? '')}
          onChange={(event) => {
            setTyped(event.target.value);
            combobox.openDropdown();
          }}
          onClick={() => combobox.openDropdown()}
          onBlur={() => combobox.closeDropdown()}
          // Typing starts a new search, and does not add to the chosen name.
          onKeyDown={(event) => isOpen || event.currentTarget.select()}
        />
      </Combobox.Target>

      <Combobox.Dropdown>
        <Combobox.Options mah={320} style={{ overflowY: 'auto' }}>
          {options?.map((merchant) => (
            <Combobox.Option key={merchant.id} value={merchant.merchantId}>
              <Group justify="space-between" wrap="nowrap">
                <bdi>{merchant.businessName}</bdi>
                <Text span size="xs">
                  <Identifier value={merchant.merchantId} />
                </Text>
              </Group>
            </Combobox.Option>
          ))}
        </Combobox.Options>
        {!options?.length && (
          <Combobox.Empty>
            {matches.errorMessage ?? t(isSearching ? 'common.loading' : 'ui.noMatches')}
          </Combobox.Empty>
        )}
      </Combobox.Dropdown>
    </Combobox>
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
