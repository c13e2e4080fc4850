import {
  NO_PAYOUT,
  SOLD_STATUSES,
  type CurrencyDashboard,
  type DashboardCriteria,
} from '@tajir/contracts';
import type { Day, DayRange } from '@tajir/domain';
import { createSearchParams } from 'react-router';

type Filters = Record<string, string | string[]>;

/** Named by its days, so that a link shows the same rows after midnight too. */
function listAddress(path: string, { from, to }: Partial<DayRange>, filters: Filters): string {
  const days: Filters = from || to ? { from: from ?? [], to: to ?? [] } : { period: 'allTime' };
  return `${path}?${createSearchParams({ ...days, ...filters }).toString()}`;
}

/** Where the rows behind each figure are listed. The lists follow the outlet selector themselves. */
export function rowAddresses(
  { dateBasis, ...period }: DashboardCriteria,
  currency: string,
  merchantId?: string,
) {
  const scope = { currency, merchantId: merchantId ?? [] };
  return {
    transactions: (filters: Filters = {}, days: Partial<DayRange> = period) =>
      listAddress('/transactions', days, { dateBasis, ...scope, ...filters }),
    attempts: () => listAddress('/authorizations', period, { ...scope, type: 'sale' }),
    ordersOf: (sku: string) =>
      listAddress('/orders', period, { ...scope, status: [...SOLD_STATUSES], sku }),
    payouts: (openId?: string) => listAddress('/payouts', {}, { ...scope, open: openId ?? [] }),
    notPaidOut: (today: Day) =>
      listAddress(
        '/transactions',
        { to: today },
        { dateBasis: 'settlement', ...scope, payoutId: NO_PAYOUT },
      ),
  };
}

export type RowAddresses = ReturnType<typeof rowAddresses>;

/** What each part of the dashboard is given: one currency's figures, and the way to their rows. */
export interface DashboardPart {
  figures: CurrencyDashboard;
  addresses: RowAddresses;
}
