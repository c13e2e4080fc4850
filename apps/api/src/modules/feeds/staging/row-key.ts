import { hash } from 'node:crypto';
import { isEntry, type FeedRow } from '../reading/feed-row';

const DIGEST_LENGTH = 24;

/** Matches what `deriveReference` gives, in SQL. */
export const DERIVED_REFERENCE = `^R[0-9a-f]{${DIGEST_LENGTH}}(-[0-9]+)?$`;

/** A spreadsheet drops these zeros, and the row it saves is still the same row. */
const unpadded = (code: string | null) => code?.replace(/^0+(?=\d+$)/, '') ?? '';

function identityOf(row: FeedRow) {
  const instant = row.transactionDate?.getTime();
  if (row.walletId !== null) return [unpadded(row.walletId), row.currency, instant];
  if (!isEntry(row.type)) return [unpadded(row.terminalId), unpadded(row.rrn), instant];
  // The payouts feed gives no time of day, and must arrive at the same key as a settlement file.
  const when = row.type === 'payout' ? row.settlementDate : instant;
  return [unpadded(row.outletId), unpadded(row.batchNumber), row.currency, when];
}

/**
 * Stands in for the processor's reference where a file has none. The second and later of a file's
 * rows that share it get `-2`, `-3` and so on when they are staged.
 *
 * Stored keys depend on every detail of this: change it, and old files import a second time.
 */
export function deriveReference(row: FeedRow): string {
  const digest = hash('sha256', identityOf(row).join('\n'));
  // The letter keeps a spreadsheet from taking it for a number.
  return `R${digest.slice(0, DIGEST_LENGTH)}`;
}
