import { Tabs, Text } from '@mantine/core';
import { call, download } from '@tajir/api-client';
import { useSession } from '@tajir/auth-session';
import {
  MerchantListCriteria,
  merchantRecordEndpoints as endpoints,
  merchantsReport,
  type MerchantRecord,
} from '@tajir/contracts';
import { ImportButton, ListView, useAddress, useList } from '@tajir/data-kit';
import { PageHeader } from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';
import { merchantPath, useMayManage } from './merchant-props';
import { MerchantStatus } from './merchant-status';
import { useMerchantFilters } from './use-merchant-filters';

const CELLS = {
  businessName: ({ businessName }: MerchantRecord) => (
    <Text inherit fw={500} truncate>
      <bdi>{businessName}</bdi>
    </Text>
  ),
  status: ({ status }: MerchantRecord) => <MerchantStatus status={status} />,
};

function MerchantsList({ onlyValidated }: { onlyValidated: boolean }) {
  const { t } = useTranslation();
  const params = { fiCode: useSession().institution.code };

  const list = useList({
    report: merchantsReport,
    schema: MerchantListCriteria,
    filters: useMerchantFilters(),
    source: {
      key: { ...params, onlyValidated },
      loadPage: (query, signal) =>
        onlyValidated
          ? call(endpoints.listApprovedMerchants, { query }, { signal })
          : call(
              endpoints.listInstitutionMerchants,
              { params, query: { ...query, withImage: false } },
              { signal },
            ),
      download: (criteria, { format, ...layout }) =>
        download(endpoints.exportMerchants, {
          query: { type: format },
          body: { ...criteria, ...layout, onlyValidated },
        }),
    },
  });

  return (
    <ListView
      list={list}
      cells={CELLS}
      texts={t('merchants.list', { returnObjects: true })}
      rowLink={({ merchantId }) => merchantPath(merchantId)}
    />
  );
}

export function MerchantsScreen() {
  const { t } = useTranslation();
  const { params, change } = useAddress();
  const seesAll = useMayManage();
  const mayImport = useSession().grants.includes('merchants:import');
  const shown = params.get('list') === 'approved' ? 'approved' : 'all';

  return (
    <>
      <PageHeader
        title={t('reports.merchants.title')}
        description={t(seesAll ? 'merchants.description' : 'merchants.ownDescription')}
        actions={mayImport && <ImportButton listPath="/merchants" />}
      />
      <Tabs
        value={shown}
        onChange={(list) => change({ list: list === 'approved' ? list : undefined })}
      >
        <Tabs.List aria-label={t('merchants.lists.label')} mb="md">
          <Tabs.Tab value="all">{t('merchants.lists.all')}</Tabs.Tab>
          <Tabs.Tab value="approved">{t('merchants.lists.approved')}</Tabs.Tab>
        </Tabs.List>
        <Tabs.Panel value={shown}>
          <MerchantsList onlyValidated={shown === 'approved'} />
        </Tabs.Panel>
      </Tabs>
    </>
  );
}
