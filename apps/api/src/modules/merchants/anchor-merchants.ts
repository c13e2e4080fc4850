import { sql } from 'kysely';
import type { Db } from '../../platform/database/database';
import { idsOf } from '../../platform/database/ids';

/** Must follow every insert into `merchants`: feed rows refer to a merchant's anchor. */
export async function anchorMerchants(trx: Db, merchants: readonly { id: string }[]) {
  if (merchants.length === 0) return;
  await sql`
    INSERT INTO merchant_anchors SELECT unnest(${idsOf(merchants)}::bigint[])
    ON CONFLICT DO NOTHING`.execute(trx);
}
