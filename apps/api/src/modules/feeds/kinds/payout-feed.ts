import { payoutsReport } from '@tajir/contracts';
import { maskValidCardNumbers } from '@tajir/domain';
import { Fault } from '../../../platform/tabular/reader/problems';
import { PAYOUTS } from '../staging/stores';
import type { Feed } from './feed';

export const payoutFeed: Feed = {
  kind: 'payouts',
  report: payoutsReport,
  // Whether a payout is reconciled is worked out, never imported.
  fieldOfColumn: { payoutDate: 'settlementDate', status: null },
  otherHeaders: {
    settlementDate: ['Value Date', 'Date', 'التاريخ'],
    amount: ['Amount', 'المبلغ'],
    accountNumber: ['Account Number/IBAN', 'IBAN', 'Account Number', 'رقم الحساب', 'الآيبان'],
    bankName: ['Bank Name', 'Bank', 'اسم المصرف', 'المصرف'],
    description: ['Description', 'الوصف'],
  },
  required: ['settlementDate', 'currency', 'amount'],
  telltales: ['settlementDate', 'accountNumber', 'bankName'],
  defaultType: 'payout',
  stores: [PAYOUTS],

  complete(row, cells, notation) {
    // Some merchants are paid to a card.
    row.accountNumber &&= maskValidCardNumbers(row.accountNumber);
    // A settlement file may write its payout as a debit. Here, a minus could be a returned payout.
    const written = row.currency && cells.amount('amount', row.currency, notation);
    if (written && written < 0n) cells.refuseAmount('amount', new Fault('negativePayout'));
  },

  example: {
    type: 'payout',
    settlementDate: '2025-03-17',
    amount: 25_245_000n,
    batchNumber: '101',
    accountNumber: 'IQ98NBIQ850123456789012',
  },
};
