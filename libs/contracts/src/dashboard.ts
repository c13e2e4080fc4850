import { PERIOD_STEPS } from '@tajir/domain';
import * as v from 'valibot';
import { defineEndpoint } from './endpoint';
import { Amount, CalendarDay, Code, Env, Instant } from './fields';
import { withDateRange } from './lists';
import type { OrderStatus } from './orders';
import { DATE_BASES } from './transaction-endpoints';

/** The orders whose products count as sold. */
export const SOLD_STATUSES = ['PAID', 'PARTIALLY_REFUNDED'] as const satisfies OrderStatus[];

const days = { from: v.string(), to: v.string() };

/** `rows`, `gross`, `fee` and `net` are the transactions list's totals for the same filter. */
export const Figures = v.object({
  rows: v.number(),
  sales: Amount,
  /** Negative, as in the list. */
  refunds: Amount,
  /** Negative, less any that were reversed. */
  chargebacks: Amount,
  gross: Amount,
  fee: Amount,
  net: Amount,
});
export type Figures = v.InferOutput<typeof Figures>;

const DatedFigures = v.object({ ...days, ...Figures.entries });

/** A day or a month, and the one at the same place in the period before, if that has one. */
export const SeriesPoint = v.object({
  ...DatedFigures.entries,
  previous: v.nullable(DatedFigures),
});
export type SeriesPoint = v.InferOutput<typeof SeriesPoint>;

export const OutletFigures = v.object({
  /** Null for the rows whose file named no outlet. */
  outletId: v.nullable(v.string()),
  outletName: v.nullable(v.string()),
  ...Figures.entries,
});
export type OutletFigures = v.InferOutput<typeof OutletFigures>;

/** `amount` is at the prices sold, before an order's discount and tax. */
export const SoldProduct = v.object({
  sku: v.string(),
  name: v.string(),
  quantity: v.number(),
  amount: Amount,
});
export type SoldProduct = v.InferOutput<typeof SoldProduct>;

/** Of the authorizations of sales. */
export const Approvals = v.object({ attempts: v.number(), approved: v.number() });
export type Approvals = v.InferOutput<typeof Approvals>;

/** Where things stand now, whatever the period. */
export const PayoutStanding = v.object({
  lastPayout: v.nullable(v.object({ id: v.string(), date: v.string(), amount: Amount })),
  notPaidOut: Amount,
});
export type PayoutStanding = v.InferOutput<typeof PayoutStanding>;

export const CurrencyDashboard = v.object({
  currency: v.string(),
  totals: Figures,
  previousTotals: v.nullable(Figures),
  series: v.array(SeriesPoint),
  /** Those with transactions in the period, highest sales first. */
  outlets: v.array(OutletFigures),
  approvals: Approvals,
  previousApprovals: v.nullable(Approvals),
  /** The best sellers, highest amount first. Absent where invoicing is off. */
  products: v.optional(v.array(SoldProduct)),
  /** Absent for a user who may not see payouts. */
  payouts: v.optional(PayoutStanding),
});
export type CurrencyDashboard = v.InferOutput<typeof CurrencyDashboard>;

export const Dashboard = v.object({
  /** As asked, with an open end drawn in to the data. */
  period: v.object(days),
  /** Null for a period with no start. */
  previousPeriod: v.nullable(v.object(days)),
  step: v.picklist(PERIOD_STEPS),
  /** The merchant's newest transaction, and the last day that files have gone past. */
  freshness: v.nullable(v.object({ newestAt: Instant, completeUpTo: v.string() })),
  /** The institution's own currency first. Empty until there is anything to show. */
  currencies: v.array(CurrencyDashboard),
});
export type Dashboard = v.InferOutput<typeof Dashboard>;

export const DashboardCriteria = v.object({
  from: v.optional(CalendarDay),
  to: v.optional(CalendarDay),
  dateBasis: v.optional(v.picklist(DATE_BASES), 'transaction'),
});
export type DashboardCriteria = v.InferOutput<typeof DashboardCriteria>;

export const dashboardEndpoints = {
  getDashboard: defineEndpoint({
    summary: "Get a merchant's or an outlet's figures for a period, in each currency",
    method: 'POST',
    base: 'general',
    path: '/merchant/dashboard',
    permission: 'transactions:read',
    isDashboardCall: true,
    body: withDateRange(
      v.object({
        env: Env,
        /** With neither of these, the caller's own merchant. */
        merchantId: v.optional(Code),
        outletId: v.optional(Code),
        ...DashboardCriteria.entries,
      }),
    ),
    response: Dashboard,
  }),
};
