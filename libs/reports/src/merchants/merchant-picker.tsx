import { CloseButton, Group, Text } from '@mantine/core';
import { IconBuildingStore } from '@tabler/icons-react';
import { call } from '@tajir/api-client';
import { useSession } from '@tajir/auth-session';
import { merchantEndpoints } from '@tajir/contracts';
import { SearchPicker, useQuery } from '@tajir/data-kit';
import { Identifier } from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';

interface MerchantPickerProps {
  merchantId: string | null;
  onChange: (merchantId: string) => void;
  /** Where no merchant means all of them, lets the choice be undone. */
  onClear?: () => void;
}

/** Finds one of the caller's merchants by name or ID. */
export function MerchantPicker({ merchantId, onChange, onClear }: MerchantPickerProps) {
  const { t } = useTranslation();
  const { env } = useSession().institution;

  async function find(search: string, signal: AbortSignal) {
    const body = { env, search };
    const page = await call(merchantEndpoints.listMerchants, { body }, { signal, silent: true });
    return page.data;
  }

  const named = useQuery(merchantId === null ? null : [env, merchantId], (signal) =>
    find(merchantId ?? '', signal),
  );
  const chosen = named.data?.find((each) => each.merchantId === merchantId);
  const noChoice = onClear ? t('transactions.merchant.all') : '';
  const clearing = onClear &&
    merchantId !== null && {
      rightSection: (
        <CloseButton size="sm" aria-label={t('transactions.merchant.clear')} onClick={onClear} />
      ),
      rightSectionPointerEvents: 'auto' as const,
    };

  return (
    <SearchPicker
      aria-label={t('transactions.merchant.label')}
      placeholder={t('transactions.merchant.placeholder')}
      w={340}
      leftSection={<IconBuildingStore size={16} aria-hidden />}
      searchKey={env}
      find={find}
      chosenText={chosen?.businessName ?? merchantId ?? noChoice}
      {...clearing}
      onPick={(merchant) => onChange(merchant.merchantId)}
      renderOption={(merchant) => (
        <Group justify="space-between" wrap="nowrap">
          <bdi>{merchant.businessName}</bdi>
          <Text span size="xs">
            <Identifier value={merchant.merchantId} />
          </Text>
        </Group>
      )}
    />
  );
}
