import * as v from 'valibot';
import { Amount, Instant } from './fields';
import type { ReportDefinition } from './report';

export const WALLET_ENTRY_TYPES = ['credit', 'debit'] as const;
export type WalletEntryType = (typeof WALLET_ENTRY_TYPES)[number];

export const WalletEntry = v.object({
  id: v.string(),
  merchantId: v.string(),
  merchantName: v.string(),
  outletId: v.string(),
  outletName: v.string(),
  walletId: v.string(),
  entryDate: Instant,
  type: v.picklist(WALLET_ENTRY_TYPES),
  description: v.nullable(v.string()),
  /** Negative for a debit. */
  amount: Amount,
  currency: v.string(),
  /** With the merchant, the row's key. */
  reference: v.string(),
});
export type WalletEntry = v.InferOutput<typeof WalletEntry>;

export type WalletEntryColumn = Exclude<keyof WalletEntry, 'id'>;

/** Its full export is also the native layout of a wallet entries feed. */
export const walletEntriesReport = {
  name: 'walletEntries',
  columns: [
    { key: 'merchantId', type: 'code' },
    { key: 'merchantName', type: 'text' },
    { key: 'outletId', type: 'code' },
    { key: 'outletName', type: 'text' },
    { key: 'walletId', type: 'code' },
    { key: 'entryDate', type: 'instant' },
    { key: 'type', type: 'choice' },
    { key: 'description', type: 'text' },
    { key: 'amount', type: 'money' },
    { key: 'currency', type: 'code' },
    { key: 'reference', type: 'code' },
  ],
  mainColumns: ['entryDate', 'type', 'description', 'outletName', 'walletId', 'amount'],
  sortKeys: ['entryDate', 'amount'],
} as const satisfies ReportDefinition<WalletEntryColumn>;
