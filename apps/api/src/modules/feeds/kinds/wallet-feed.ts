import { walletEntriesReport } from '@tajir/contracts';
import { WALLET_ENTRIES } from '../staging/stores';
import type { Feed } from './feed';

export const walletFeed: Feed = {
  kind: 'wallet_entries',
  report: walletEntriesReport,
  fieldOfColumn: { entryDate: 'transactionDate' },
  otherHeaders: {
    transactionDate: ['Transaction Date', 'Date', 'التاريخ'],
    type: ['Type', 'النوع'],
    description: ['الوصف'],
  },
  otherWords: { type: { Cr: 'credit', Dr: 'debit', دائن: 'credit', مدين: 'debit' } },
  required: ['type', 'transactionDate', 'currency', 'amount', 'outletId', 'walletId'],
  telltales: ['walletId'],
  stores: [WALLET_ENTRIES],
  example: { type: 'credit', walletId: 'W900000001', amount: 25_500_000n },
};
