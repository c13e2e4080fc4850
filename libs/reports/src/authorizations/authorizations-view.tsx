import {
  AUTHORIZATION_STATUSES,
  AUTHORIZATION_TYPES,
  authorizationCalls,
  AuthorizationCriteria,
  authorizationsReport,
  RESPONSE_MEANINGS,
  TRANSACTION_SOURCES,
  type Authorization,
  type AuthorizationColumn,
  type Outlet,
  type ReportDefinition,
} from '@tajir/contracts';
import { ReportView, type RecordDetail, type ReportSource } from '@tajir/data-kit';
import { useTranslation } from 'react-i18next';
import { reportFor, type ScopedViewProps } from '../scope/report-scope';
import { reportSource } from '../scope/report-source';
import { useReportChips } from '../scope/use-report-chips';
import { AUTHORIZATION_CELLS } from './authorization-cells';
import { AuthorizationDetail } from './authorization-detail';

export type AuthorizationSource = ReportSource<
  AuthorizationColumn,
  Authorization,
  AuthorizationCriteria
> & {
  loadRecord: RecordDetail<Authorization>['load'];
};

interface AuthorizationListProps {
  report: ReportDefinition<AuthorizationColumn>;
  source: AuthorizationSource;
  outletChoices?: readonly Outlet[];
}

/** Authorizations from any source: a merchant's, a group's or a chain's. */
export function AuthorizationList({ report, source, outletChoices }: AuthorizationListProps) {
  const { t } = useTranslation();
  const chips = useReportChips(report);

  return (
    <ReportView
      report={report}
      schema={AuthorizationCriteria}
      source={source}
      dates={{ label: t('authorizations.filters.date'), defaultPeriod: 'last30Days' }}
      filters={[
        chips.words('status', t('authorizations.filters.status'), AUTHORIZATION_STATUSES),
        chips.words('responseMeaning', t('authorizations.filters.response'), RESPONSE_MEANINGS),
        chips.words('type', t('transactions.filters.type'), AUTHORIZATION_TYPES),
        chips.amount(t('authorizations.filters.amountHint')),
        chips.currency,
        chips.words('source', t('transactions.filters.source'), TRANSACTION_SOURCES),
        ...chips.outlet(outletChoices),
        chips.terminal,
      ]}
      cells={AUTHORIZATION_CELLS}
      detail={{
        title: t('authorizations.detail.title'),
        load: source.loadRecord,
        render: (authorization) => <AuthorizationDetail authorization={authorization} />,
      }}
      texts={{
        search: t('transactions.search'),
        countRows: (count) => t('authorizations.count', { count }),
        ...t('authorizations.empty', { returnObjects: true }),
      }}
    />
  );
}

export const AuthorizationsView = ({ scope, outletChoices }: ScopedViewProps) => (
  <AuthorizationList
    report={reportFor(authorizationsReport, scope)}
    source={reportSource(authorizationsReport, authorizationCalls, scope)}
    outletChoices={outletChoices}
  />
);
