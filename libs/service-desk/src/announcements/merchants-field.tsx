import { Group, Pill, Stack, Text } from '@mantine/core';
import { call } from '@tajir/api-client';
import {
  ANNOUNCEMENT_LIMITS,
  merchantEndpoints,
  type MerchantSummary,
  type NamedMerchant,
} from '@tajir/contracts';
import { SearchPicker } from '@tajir/data-kit';
import { Identifier } from '@tajir/ui-kit';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

const MATCHES = 8;

async function findMerchants(search: string, signal: AbortSignal) {
  const body = { search, limit: MATCHES };
  return (await call(merchantEndpoints.listMerchants, { body }, { signal, silent: true })).data;
}

interface MerchantsFieldProps {
  /** Merchant IDs. */
  value?: string[];
  onChange: (merchantIds: string[]) => void;
  error?: ReactNode;
  /** Those that `value` starts with. */
  initialMerchants: NamedMerchant[];
}

export function MerchantsField(props: MerchantsFieldProps) {
  const { value = [], onChange, initialMerchants, ...input } = props;
  const { t } = useTranslation();
  const [seen, setSeen] = useState(initialMerchants);
  const nameOf = (id: string) =>
    seen.find(({ merchantId }) => merchantId === id)?.businessName ?? id;

  return (
    <Stack gap="xs">
      <SearchPicker<MerchantSummary>
        {...input}
        label={t('announcements.merchants')}
        placeholder={t('transactions.merchant.placeholder')}
        searchKey="merchants"
        find={findMerchants}
        isUnavailable={({ merchantId }) =>
          value.includes(merchantId) || value.length >= ANNOUNCEMENT_LIMITS.merchants
        }
        renderOption={({ businessName, merchantId }) => (
          <Group justify="space-between" wrap="nowrap">
            <bdi>{businessName}</bdi>
            <Text span inherit c="dimmed">
              <Identifier value={merchantId} />
            </Text>
          </Group>
        )}
        onPick={(merchant) => {
          setSeen([...seen, merchant]);
          onChange([...value, merchant.merchantId]);
        }}
      />
      <Pill.Group>
        {value.map((id) => (
          <Pill
            key={id}
            withRemoveButton
            onRemove={() => onChange(value.filter((other) => other !== id))}
            // Mantine hides the button from keyboards and screen readers, for use inside an input.
            removeButtonProps={{
              'aria-label': t('announcements.form.removeMerchant', { name: nameOf(id) }),
              'aria-hidden': false,
              tabIndex: 0,
            }}
          >
            <bdi>{nameOf(id)}</bdi>
          </Pill>
        ))}
      </Pill.Group>
    </Stack>
  );
}
