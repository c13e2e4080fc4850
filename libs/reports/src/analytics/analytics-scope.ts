import type { ReportScope } from '../scope/report-scope';

export type MerchantScope = ReportScope & { merchantId: string };

export interface AnalyticsViewProps {
  scope: MerchantScope;
}

/** The analytics calls take a list of outlets, even of one. */
export const outletsOf = ({ outletId, outlets }: ReportScope) => (outletId ? [outletId] : outlets);
