import {
  DETAIL_FIELDS,
  type AuthorizationStatus,
  type DetailField,
  type RowType,
  type TransactionSource,
} from '@tajir/contracts';
import type { Day } from '@tajir/domain';

/** In minor units. An adjustment or a payout has an amount and nothing else. */
export interface RowAmounts {
  amount: bigint;
  mdr: bigint;
  dccFee: bigint;
  acquirerFee: bigint;
  /** Only where the payer's currency is not the settlement currency. */
  originalAmount: bigint | null;
  originalCurrency: string | null;
}

export const NO_AMOUNTS: RowAmounts = {
  amount: 0n,
  mdr: 0n,
  dccFee: 0n,
  acquirerFee: 0n,
  originalAmount: null,
  originalCurrency: null,
};

/** One row of any feed, as understood. Null is what the file did not say. */
export interface FeedRow extends RowAmounts, Record<DetailField, string | null> {
  number: number;
  type: RowType;
  merchantId: string;
  reference: string | null;
  /** Null, as is the currency, only in a list of terminals. */
  transactionDate: Date | null;
  currency: string | null;
  /** Of a payout, the day on which it was paid. */
  settlementDate: Day | null;
  postingDate: Day | null;
  cardNumber: string | null;
  source: TransactionSource | null;
  status: AuthorizationStatus | null;
  /** In thousandths. */
  litres: bigint | null;
}

const NO_DETAILS = Object.fromEntries(DETAIL_FIELDS.map((field) => [field, null]));

const BLANK_ROW: FeedRow = {
  ...(NO_DETAILS as Record<DetailField, null>),
  ...NO_AMOUNTS,
  number: 0,
  type: 'sale',
  merchantId: '',
  reference: null,
  transactionDate: null,
  currency: null,
  settlementDate: null,
  postingDate: null,
  cardNumber: null,
  source: null,
  status: null,
  litres: null,
};

export function blankRow(number: number, type: RowType, merchantId: string): FeedRow {
  // A bare copy is ten times as fast as a spread with further keys.
  const row = { ...BLANK_ROW };
  row.number = number;
  row.type = type;
  row.merchantId = merchantId;
  return row;
}

/** An adjustment or a payout: a sum for a day, rather than something that happened at an instant. */
export function isEntry(type: RowType): boolean {
  return type === 'adjustment' || type === 'payout';
}

export function feesOf({ mdr, dccFee, acquirerFee }: RowAmounts): bigint {
  return mdr + dccFee + acquirerFee;
}
