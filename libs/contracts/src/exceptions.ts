import * as v from 'valibot';
import { defineEndpoint } from './endpoint';
import {
  Amount,
  CalendarDay,
  Currency,
  IdParams,
  Instant,
  Known,
  requiredFreeText,
} from './fields';
import { matchFilter, rangeFilter, sortBy } from './lists';
import type { ReportDefinition } from './report';
import { criteriaFields, reportCalls } from './report-calls';

export const EXCEPTION_KINDS = [
  'not_settled',
  'not_paid_out',
  'wrong_fee',
  'double_charge',
] as const;
export type ExceptionKind = (typeof EXCEPTION_KINDS)[number];

export const EXCEPTION_STATUSES = ['open', 'resolved'] as const;
export type ExceptionStatus = (typeof EXCEPTION_STATUSES)[number];

export const EXCEPTION_RULES = {
  settlementBusinessDays: 3,
  payoutBusinessDays: 3,
  doubleChargeMinutes: 5,
  /** How long after a sale its settlement, reversal or refund is looked for. RRNs recur. */
  matchDays: 60,
  /** How many days are checked when a request names no first day. */
  defaultDays: 365,
} as const;

/** A field is null where its kind has no such thing. */
export const PaymentException = v.object({
  /** Made from the rows' own keys, so it outlives a file's being reversed and imported again. */
  id: v.string(),
  kind: v.picklist(EXCEPTION_KINDS),
  status: v.picklist(EXCEPTION_STATUSES),
  /** The day of the sale or, for a batch, of its settlement. */
  date: CalendarDay,
  merchantId: v.string(),
  merchantName: v.string(),
  outletId: Known,
  outletName: Known,
  terminalId: Known,
  /** The money in question: the sale, the batch's net, or the difference in the fee. */
  amount: Amount,
  currency: v.string(),
  transactionDate: v.nullable(Instant),
  cardNumber: Known,
  cardType: Known,
  rrn: Known,
  batchNumber: Known,
  /** The last day on which a settlement or payout would have been in time. */
  dueDate: v.nullable(CalendarDay),
  /** The transactions and adjustments of a batch. */
  lineCount: v.nullable(v.number()),
  saleAmount: v.nullable(Amount),
  chargedFee: v.nullable(Amount),
  contractFee: v.nullable(Amount),
  contractPercentage: Known,
  firstChargeDate: v.nullable(Instant),
  /** An authorization's ID for `not_settled`, none for `not_paid_out`, otherwise a transaction's. */
  rowId: Known,
  firstChargeId: Known,
  resolvedAt: v.nullable(Instant),
  resolvedBy: Known,
  note: Known,
});
export type PaymentException = v.InferOutput<typeof PaymentException>;

export type ExceptionColumn = Exclude<keyof PaymentException, 'id' | 'rowId' | 'firstChargeId'>;

export const exceptionsReport = {
  name: 'exceptions',
  hasNoFees: true,
  columns: [
    { key: 'date', type: 'day' },
    { key: 'kind', type: 'choice' },
    { key: 'status', type: 'choice' },
    { key: 'merchantId', type: 'code' },
    { key: 'merchantName', type: 'text' },
    { key: 'outletId', type: 'code' },
    { key: 'outletName', type: 'text' },
    { key: 'terminalId', type: 'code' },
    { key: 'amount', type: 'money' },
    { key: 'currency', type: 'code' },
    { key: 'transactionDate', type: 'instant' },
    { key: 'cardNumber', type: 'code' },
    { key: 'cardType', type: 'code' },
    { key: 'rrn', type: 'code' },
    { key: 'batchNumber', type: 'code' },
    { key: 'dueDate', type: 'day' },
    { key: 'lineCount', type: 'count' },
    { key: 'saleAmount', type: 'money' },
    { key: 'chargedFee', type: 'money' },
    { key: 'contractFee', type: 'money' },
    { key: 'contractPercentage', type: 'code' },
    { key: 'firstChargeDate', type: 'instant' },
    { key: 'resolvedAt', type: 'instant' },
    { key: 'resolvedBy', type: 'text' },
    { key: 'note', type: 'text' },
  ],
  mainColumns: ['date', 'kind', 'status', 'outletName', 'rrn', 'amount'],
  sortKeys: ['date', 'amount'],
} as const satisfies ReportDefinition<ExceptionColumn>;

/** `search` takes an RRN, batch number, terminal ID, a card's last four, or words of a name or note. */
export const ExceptionCriteria = v.object({
  ...criteriaFields,
  filters: v.optional(
    v.strictObject({
      kind: matchFilter(v.picklist(EXCEPTION_KINDS)),
      status: matchFilter(v.picklist(EXCEPTION_STATUSES)),
      currency: matchFilter(Currency),
      amount: rangeFilter(Amount),
    }),
  ),
  sort: sortBy(exceptionsReport.sortKeys, '-date'),
});
export type ExceptionCriteria = v.InferOutput<typeof ExceptionCriteria>;

export const exceptionCalls = reportCalls({
  path: 'exceptions',
  noun: 'exceptions',
  permission: 'books:read',
  criteria: ExceptionCriteria,
  row: PaymentException,
  query: v.object({ type: v.optional(v.picklist(['all', ...EXCEPTION_KINDS]), 'all') }),
});

export const Resolution = v.object({ note: requiredFreeText(500) });

const resolutionCall = {
  base: 'general',
  path: '/exceptions/{id}/resolution',
  permission: 'exceptions:resolve',
  params: IdParams,
  query: exceptionCalls.record.query,
  response: PaymentException,
} as const;

export const exceptionEndpoints = {
  listMerchantExceptions: exceptionCalls.merchant,
  listOutletExceptions: exceptionCalls.outlet,
  listOutletsExceptions: exceptionCalls.outlets,
  listInstitutionExceptions: exceptionCalls.institution,
  getException: exceptionCalls.record,

  resolveException: defineEndpoint({
    ...resolutionCall,
    summary: 'Mark an exception resolved, with a note that both merchant and bank can read',
    method: 'POST',
    body: Resolution,
  }),

  reopenException: defineEndpoint({
    ...resolutionCall,
    summary: 'Reopen a resolved exception',
    method: 'DELETE',
  }),
};
