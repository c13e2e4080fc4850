import {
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
import { useAuthorizationList } from './use-authorization-list';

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
  const { view, chips, countRows } = useAuthorizationList(source.loadRecord);

  return (
    <ReportView
      {...view}
      report={report}
      schema={AuthorizationCriteria}
      source={source}
      filters={[
        chips.status,
        chips.words('responseMeaning', t('authorizations.filters.response'), RESPONSE_MEANINGS),
        chips.type,
        chips.amount(t('authorizations.filters.amountHint')),
        chips.currency,
        chips.words('source', t('transactions.filters.source'), TRANSACTION_SOURCES),
        ...chips.outlet(outletChoices),
        chips.terminal,
      ]}
      texts={{
        search: t('transactions.search'),
        countRows,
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
