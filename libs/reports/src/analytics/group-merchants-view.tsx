import { call } from '@tajir/api-client';
import { analyticsEndpoints, groupMerchantsReport, MerchantCriteria } from '@tajir/contracts';
import { ListView, useList } from '@tajir/data-kit';
import { useTranslation } from 'react-i18next';
import { downloaderOf } from '../scope/report-source';
import type { AnalyticsViewProps } from './analytics-scope';
import { WithFamilyCode } from './with-family-code';

function GroupMerchants({ scope, groupCode }: AnalyticsViewProps & { groupCode: string }) {
  const { t } = useTranslation();
  const group = { env: scope.env, groupCode };

  const list = useList({
    report: groupMerchantsReport,
    schema: MerchantCriteria,
    source: {
      key: [groupMerchantsReport.name, group],
      loadPage: (request, signal) =>
        call(analyticsEndpoints.listGroupMerchants, { body: { ...request, ...group } }, { signal }),
      download: (criteria, request) =>
        downloaderOf(groupMerchantsReport, scope)({ ...criteria, ...group }, request),
    },
  });
  return <ListView list={list} texts={t('analytics.merchants', { returnObjects: true })} />;
}

export const GroupMerchantsView = ({ scope }: AnalyticsViewProps) => (
  <WithFamilyCode scope={scope} field="groupCode">
    {(groupCode) => <GroupMerchants scope={scope} groupCode={groupCode} />}
  </WithFamilyCode>
);
