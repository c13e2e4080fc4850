import { hash } from 'node:crypto';
import { isTransaction, type FeedRow } from '../reading/feed-row';

const DIGEST_LENGTH = 24;

/** A spreadsheet drops these zeros, and the row it saves is still the same row. */
const unpadded = (code: string | null) => code?.replace(/^0+(?=\d+$)/, '') ?? '';

/**
 * Stands in for the processor's reference where a file has none. The second and later of a file's
 * rows that share it get `-2`, `-3` and so on when they are staged.
 *
 * Stored keys depend on every detail of this: change it, and old files import a second time.
 */
export function deriveReference(row: FeedRow): string {
  const parts = isTransaction(row.type)
    ? [unpadded(row.terminalId), unpadded(row.rrn)]
    : [unpadded(row.outletId), unpadded(row.batchNumber), row.currency];
  const digest = hash('sha256', [...parts, row.transactionDate.getTime()].join('\n'));
  // The letter keeps a spreadsheet from taking it for a number.
  return `R${digest.slice(0, DIGEST_LENGTH)}`;
}
