import type { TransactionSource } from '@tajir/contracts';
import type { Day } from '@tajir/domain';
import type { RowType } from '../profiles/import-profile';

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

/** One row of a settlement file, as understood. Null is what the file did not say. */
export interface FeedRow extends RowAmounts {
  number: number;
  type: RowType;
  merchantId: string;
  merchantName: string | null;
  outletId: string | null;
  outletName: string | null;
  terminalId: string | null;
  terminalName: string | null;
  transactionDate: Date;
  settlementDate: Day;
  currency: string;
  cardNumber: string | null;
  authorizationCode: string | null;
  rrn: string | null;
  entryMode: string | null;
  countryCode: string | null;
  cardType: string | null;
  batchNumber: string | null;
  issuerCountry: string | null;
  responseMessage: string | null;
  source: TransactionSource | null;
  reference: string | null;
  description: string | null;
}

export function isTransaction(type: RowType): boolean {
  return type !== 'adjustment' && type !== 'payout';
}

export function feesOf({ mdr, dccFee, acquirerFee }: RowAmounts): bigint {
  return mdr + dccFee + acquirerFee;
}
