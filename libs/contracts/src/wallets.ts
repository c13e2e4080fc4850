export const WALLET_ENTRY_TYPES = ['credit', 'debit'] as const;
export type WalletEntryType = (typeof WALLET_ENTRY_TYPES)[number];
