import { transactionsReport } from '@tajir/contracts';
import { ADJUSTMENTS, PAYOUTS, TRANSACTIONS } from '../staging/stores';
import { CARD_HEADERS, EXAMPLE_CARD_SALE, CARD_TYPE_WORDS } from './card-words';
import type { Feed } from './feed';

/** Besides transactions, a settlement file may hold fee-only rows and the payouts themselves. */
export const settlementFeed: Feed = {
  kind: 'transactions',
  report: transactionsReport,
  otherHeaders: {
    ...CARD_HEADERS,
    mdr: ['Commission', 'العمولة'],
    description: ['Description', 'الوصف'],
  },
  otherWords: {
    type: {
      ...CARD_TYPE_WORDS,
      Adjustment: 'adjustment',
      'قيد تسوية': 'adjustment',
      Payout: 'payout',
      'دفعة مصرفية': 'payout',
    },
  },
  required: ['type', 'transactionDate', 'settlementDate', 'currency', 'amount'],
  telltales: [],
  stores: [TRANSACTIONS, ADJUSTMENTS, PAYOUTS],
  example: {
    ...EXAMPLE_CARD_SALE,
    settlementDate: '2025-03-16',
    mdr: 255_000n,
    batchNumber: '101',
  },
};
