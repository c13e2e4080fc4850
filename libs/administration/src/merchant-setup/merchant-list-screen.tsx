import { Group, Stack, Text } from '@mantine/core';
import { IconBuildingStore, IconSearch } from '@tabler/icons-react';
import { call } from '@tajir/api-client';
import { merchantEndpoints, Search, type MerchantSummary } from '@tajir/contracts';
import { useAddress, usePagedList } from '@tajir/data-kit';
import {
  DataTable,
  EmptyState,
  Identifier,
  PageHeader,
  SearchField,
  type DataColumn,
} from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';
import * as v from 'valibot';
import { MerchantStanding } from './merchant-standing';

const Sort = merchantEndpoints.listMerchants.body.entries.sort;

function useMerchantColumns(): DataColumn<MerchantSummary>[] {
  const { t } = useTranslation();
  return [
    {
      key: 'businessName',
      header: t('transactions.merchant.label'),
      isSortable: true,
      cell: ({ businessName }) => (
        <Text inherit fw={500} truncate>
          <bdi>{businessName}</bdi>
        </Text>
      ),
    },
    {
      key: 'merchantId',
      header: t('auth.merchantId'),
      isSortable: true,
      cell: ({ merchantId }) => <Identifier value={merchantId} />,
    },
    {
      key: 'standing',
      header: t('merchantSetup.standing.label'),
      cell: (merchant) => <MerchantStanding {...merchant} />,
    },
  ];
}

export function MerchantListScreen() {
  const { t } = useTranslation();
  const { params, change } = useAddress();
  const columns = useMerchantColumns();

  const search = v.parse(v.fallback(Search, ''), params.get('search')) ?? '';
  const sort = v.parse(v.fallback(Sort, Sort.default), params.get('sort'));
  const list = usePagedList({ search, sort }, (page, signal) =>
    call(merchantEndpoints.listMerchants, { body: { search, sort, ...page } }, { signal }),
  );

  return (
    <>
      <PageHeader title={t('merchantSetup.title')} description={t('merchantSetup.description')} />
      <Stack gap="sm">
        <Group>
          <SearchField
            label={t('transactions.merchant.placeholder')}
            value={search}
            onChange={(typed) => change({ search: typed }, { replace: search !== '' })}
          />
        </Group>
        <DataTable
          label={t('merchantSetup.merchants')}
          columns={columns}
          list={list}
          sort={sort}
          onSortChange={(chosen) => change({ sort: chosen })}
          rowLink={({ merchantId }) => `/merchant-setup/${encodeURIComponent(merchantId)}`}
          empty={
            <EmptyState
              icon={search ? IconSearch : IconBuildingStore}
              title={t(search ? 'merchantSetup.noMatches' : 'merchantSetup.none')}
              description={!search && t('merchantSetup.noneHint')}
            />
          }
        />
      </Stack>
    </>
  );
}
