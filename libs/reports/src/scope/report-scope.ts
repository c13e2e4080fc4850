import { acrossMerchants, type Outlet, type ReportDefinition } from '@tajir/contracts';

/** Whose rows a screen shows. With no merchant, those of every merchant that staff may see. */
export interface ReportScope {
  env: string;
  merchantId?: string;
  outletId?: string;
  /** Several of the merchant's outlets, in place of one. */
  outlets?: string[];
}

/** What a report's view is given, by the merchant's screen or by the back office's. */
export interface ScopedViewProps {
  scope: ReportScope;
  /** What the outlet chip offers. Without it, there is no such chip. */
  outletChoices?: readonly Outlet[];
}

/** The report as a view shows it within a scope. */
export const reportFor = <Key extends string>(report: ReportDefinition<Key>, scope: ReportScope) =>
  scope.merchantId === undefined ? acrossMerchants(report) : report;
