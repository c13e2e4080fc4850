import { tableOf } from '../feeds/feed-files';

/** A settlement file. What a line leaves out is that of a sale in batch 7, settled on 10 March 2025. */
export const settlementFile = (merchantId, lines) =>
  Buffer.from(
    tableOf(
      lines.map(({ outlet, day = '2025-03-10', ...line }) => ({
        'Outlet ID': outlet && `${merchantId}-${outlet}`,
        'Transaction Date': line.at ?? `${day} 09:00:00`,
        'Settlement Date': day,
        'Transaction Type': line.type ?? 'Sale',
        Amount: line.amount ?? '100.00',
        MDR: line.fee,
        'Settlement Currency': line.currency ?? 'USD',
        'Batch Number': line.batch === undefined ? '7' : line.batch,
        'Card Type': line.cardType,
        Description: line.description,
        Reference: line.reference,
      })),
      { 'Merchant ID': merchantId },
    ),
  );

/** A payouts file. What a payout leaves out is that of one that pays for such a sale. */
export const payoutsFile = (merchantId, payouts) =>
  Buffer.from(
    tableOf(
      payouts.map(({ outlet, ...payout }) => ({
        'Outlet ID': outlet && `${merchantId}-${outlet}`,
        'Payout Date': payout.day ?? '2025-03-11',
        Amount: payout.amount ?? '100.00',
        Currency: payout.currency ?? 'USD',
        'Batch Number': payout.batch === undefined ? '7' : payout.batch,
        'Account Number': payout.account,
        'Bank Name': payout.bank,
        Reference: payout.reference,
      })),
      { 'Merchant ID': merchantId },
    ),
  );
