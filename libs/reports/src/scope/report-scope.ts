import type { Outlet } from '@tajir/contracts';

/** Whose rows a screen shows. With no merchant, those of every merchant that staff may see. */
export interface ReportScope {
  env: string;
  merchantId?: string;
  outletId?: string;
}

/** What a report's view is given, by the merchant's screen or by the back office's. */
export interface ScopedViewProps {
  scope: ReportScope;
  /** What the outlet chip offers. Without it, there is no such chip. */
  outletChoices?: readonly Outlet[];
}
