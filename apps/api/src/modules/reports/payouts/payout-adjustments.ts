import type { Adjustment } from '@tajir/contracts';
import { toDecimal } from '@tajir/domain';
import { sql } from 'kysely';
import { listingOf, type Listing } from '../../../platform/database/listing';
import type { Asking } from '../serving/served-report';
import { isLineOfPayout } from './payout-filter';

export async function payoutAdjustments(asking: Asking, id: string): Promise<Listing<Adjustment>> {
  const condition = await isLineOfPayout(asking, id);
  return listingOf({
    rows: (db) => db.selectFrom('adjustments as t').selectAll().where(condition),
    order: { sort: 'settlementDate', value: sql.ref('t.settlement_date'), id: sql.ref('t.id') },
    toRecord: (row) => ({
      id: row.id,
      settlementDate: row.settlement_date,
      batchNumber: row.batch_number,
      description: row.description,
      reference: row.reference,
      amount: toDecimal(BigInt(row.amount_minor), row.currency),
      currency: row.currency,
    }),
  });
}
