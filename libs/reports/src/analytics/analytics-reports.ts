import type { ParseKeys } from 'i18next';
import type { ComponentType } from 'react';
import { AuthorizationsView } from '../authorizations/authorizations-view';
import { PayoutsView } from '../payouts/payouts-view';
import { TransactionsView } from '../transactions/transactions-view';
import { AmexView } from './amex-view';
import type { AnalyticsViewProps } from './analytics-scope';
import { CountsView } from './counts-view';
import { ChainAuthorizationsView, GroupAuthorizationsView } from './family-authorizations';
import { GroupMerchantsView } from './group-merchants-view';

export interface AnalyticsReport {
  /** Its name in the address. */
  name: string;
  title: ParseKeys;
  View: ComponentType<AnalyticsViewProps>;
}

/** About the merchant, or some of its outlets. The screen opens on the first. */
export const MERCHANT_REPORTS = [
  { name: 'transactions', title: 'reports.transactions.title', View: TransactionsView },
  { name: 'authorizations', title: 'reports.authorizations.title', View: AuthorizationsView },
  { name: 'payouts', title: 'reports.payouts.title', View: PayoutsView },
  { name: 'amex', title: 'reports.amexTransactions.title', View: AmexView },
  { name: 'counts', title: 'analytics.counts', View: CountsView },
] as const satisfies AnalyticsReport[];

/** About its whole group or chain, whatever outlets are chosen. */
export const FAMILY_REPORTS = [
  { name: 'groupMerchants', title: 'reports.groupMerchants.title', View: GroupMerchantsView },
  {
    name: 'groupAuthorizations',
    title: 'reports.groupAuthorizations.title',
    View: GroupAuthorizationsView,
  },
  {
    name: 'chainAuthorizations',
    title: 'reports.chainAuthorizations.title',
    View: ChainAuthorizationsView,
  },
] as const satisfies AnalyticsReport[];
