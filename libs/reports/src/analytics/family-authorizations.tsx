import { call } from '@tajir/api-client';
import {
  analyticsEndpoints,
  authorizationCalls,
  chainAuthorizationsReport,
  groupAuthorizationsReport,
} from '@tajir/contracts';
import { AuthorizationList, type AuthorizationSource } from '../authorizations/authorizations-view';
import { downloaderOf } from '../scope/report-source';
import type { AnalyticsViewProps, MerchantScope } from './analytics-scope';
import { WithFamilyCode } from './with-family-code';

type Family = { groupCode: string } | { chainCode: string };

function FamilyAuthorizations({ scope, family }: { scope: MerchantScope; family: Family }) {
  const report = 'groupCode' in family ? groupAuthorizationsReport : chainAuthorizationsReport;

  const source: AuthorizationSource = {
    key: [report.name, family],
    loadPage({ from, to, ...request }, signal) {
      const body = { ...request, env: scope.env, fromDate: from, toDate: to };
      return 'groupCode' in family
        ? call(
            analyticsEndpoints.listGroupAuthorizations,
            { body: { ...body, ...family } },
            { signal },
          )
        : call(
            analyticsEndpoints.listChainAuthorizations,
            { body: { ...body, ...family } },
            { signal },
          );
    },
    loadRecord: (id, signal) =>
      call(authorizationCalls.record, { params: { id }, query: {} }, { signal }),
    download: (criteria, request) =>
      downloaderOf(report, scope)({ ...criteria, ...family }, request),
  };
  return <AuthorizationList report={report} source={source} />;
}

export const GroupAuthorizationsView = ({ scope }: AnalyticsViewProps) => (
  <WithFamilyCode scope={scope} field="groupCode">
    {(groupCode) => <FamilyAuthorizations scope={scope} family={{ groupCode }} />}
  </WithFamilyCode>
);

export const ChainAuthorizationsView = ({ scope }: AnalyticsViewProps) => (
  <WithFamilyCode scope={scope} field="chainCode">
    {(chainCode) => <FamilyAuthorizations scope={scope} family={{ chainCode }} />}
  </WithFamilyCode>
);
