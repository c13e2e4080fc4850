import { Box, Text } from '@mantine/core';
import { IconBuildingStore } from '@tabler/icons-react';
import { Identifier, ScopeSelect } from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';
import { useSession } from '../session/use-session';
import { dashboardSlice } from '../state/dashboard-slice';
import { MerchantSelector } from './merchant-selector';
import { useOutlets, useSelectedOutlet } from './use-outlets';

/** No outlet has an empty code. */
const ALL_OUTLETS = '';

function selectOutlet(value: string) {
  const outletId = value === ALL_OUTLETS ? null : value;
  dashboardSlice.update((dashboard) => ({ ...dashboard, outletId }));
}

function OutletSelector() {
  const { t } = useTranslation();
  const selected = useSelectedOutlet();
  const options = useOutlets().map(({ outletId, outletName }) => ({
    value: outletId,
    label: outletName || outletId,
    code: outletId,
  }));

  return (
    <ScopeSelect
      label={t('auth.outlet')}
      icon={IconBuildingStore}
      options={[{ value: ALL_OUTLETS, label: t('auth.allOutlets') }, ...options]}
      value={selected?.outletId ?? ALL_OUTLETS}
      onChange={selectOutlet}
    />
  );
}

/** Says whose figures these are, and chooses among that merchant's outlets. */
export function MerchantScope() {
  const { t } = useTranslation();
  const { businessName, merchantId, relatedMerchants } = useSession();
  if (merchantId && relatedMerchants.length > 0) {
    return (
      <>
        <MerchantSelector merchantId={merchantId} />
        <OutletSelector />
      </>
    );
  }

  return (
    <>
      <OutletSelector />
      {merchantId && (
        <Box miw={0} visibleFrom="sm">
          <Text size="sm" fw={600} lh={1.35} truncate>
            <bdi>{businessName}</bdi>
          </Text>
          <Text size="xs" c="dimmed" lh={1.35} truncate>
            {t('auth.merchantId')} <Identifier value={merchantId} />
          </Text>
        </Box>
      )}
    </>
  );
}
