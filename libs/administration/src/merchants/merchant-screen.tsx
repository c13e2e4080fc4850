import { Group, Skeleton, Stack, Tabs } from '@mantine/core';
import { call } from '@tajir/api-client';
import { merchantRecordEndpoints } from '@tajir/contracts';
import { useQuery } from '@tajir/data-kit';
import { BackLink, ErrorState, Identifier, PageHeader } from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';
import { useNavigate, useParams } from 'react-router';
import { BlockButton } from './block-button';
import { MerchantNotice } from './merchant-notice';
import { merchantPath, useMayManage, type MerchantProps } from './merchant-props';
import { MerchantStatus } from './merchant-status';
import { useMerchantTabs, type MerchantSlots } from './use-merchant-tabs';

function MerchantPage({ slots, ...props }: MerchantProps & { slots: MerchantSlots }) {
  const { t } = useTranslation();
  const navigate = useNavigate();
  const { tab } = useParams();
  const mayManage = useMayManage();
  const tabs = useMerchantTabs(props, slots);
  const open = tabs.find(({ name }) => name === tab) ?? tabs[0];
  const { merchantId, businessName, status } = props.merchant;

  return (
    <>
      <PageHeader
        title={<bdi>{businessName}</bdi>}
        description={
          <Group gap="xs">
            <Identifier value={merchantId} copyable />
            <MerchantStatus status={status} />
          </Group>
        }
        actions={mayManage && <BlockButton {...props} />}
      />
      <MerchantNotice merchant={props.merchant} />
      <Tabs
        value={open.name}
        onChange={(name) => void navigate(`${merchantPath(merchantId)}/${name ?? ''}`)}
        activateTabWithKeyboard={false}
      >
        <Tabs.List aria-label={t('merchants.tabs.label')} mb="md">
          {tabs.map(({ name }) => (
            <Tabs.Tab key={name} value={name}>
              {t(`merchants.tabs.${name}`)}
            </Tabs.Tab>
          ))}
        </Tabs.List>
        <Tabs.Panel key={open.name} value={open.name}>
          {open.content}
        </Tabs.Panel>
      </Tabs>
    </>
  );
}

/** Everything about one merchant. The address names the open tab. */
export function MerchantScreen(slots: MerchantSlots) {
  const { t } = useTranslation();
  const { merchantId = '' } = useParams();
  const { data, errorMessage, isLoading, reload } = useQuery(merchantId, (signal) =>
    call(merchantRecordEndpoints.getMerchantByCode, { params: { merchantId } }, { signal }),
  );

  return (
    <>
      <BackLink to="/merchants">{t('reports.merchants.title')}</BackLink>
      {data && <MerchantPage merchant={data} onChanged={reload} slots={slots} />}
      {errorMessage !== undefined && <ErrorState isPage message={errorMessage} onRetry={reload} />}
      {isLoading && (
        <Stack aria-busy>
          <Skeleton h={56} w="40%" />
          <Skeleton h={36} />
          <Skeleton h={320} />
        </Stack>
      )}
    </>
  );
}
