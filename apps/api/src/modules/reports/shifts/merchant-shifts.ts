import type { Shift } from '@tajir/contracts';
import type { Db } from '../../../platform/database/database';
import type { Caller } from '../../../platform/http/caller';
import { recordAudit } from '../../audit';

/** In the order in which they start. */
export function shiftsOf(db: Db, merchantId: string): Promise<Shift[]> {
  return db
    .selectFrom('shifts')
    .select(['name', 'start_time as start', 'end_time as end'])
    .where('merchant_id', '=', merchantId)
    .orderBy('start_time')
    .execute();
}

/** Shifts are saved as a whole, since only the whole can be checked for overlaps. */
export function replaceShifts(db: Db, caller: Caller, merchantId: string, shifts: Shift[]) {
  return db.transaction().execute(async (trx) => {
    // Two saves at once would otherwise leave the shifts of both.
    await trx
      .selectFrom('merchants')
      .select('id')
      .where('id', '=', merchantId)
      .forNoKeyUpdate()
      .execute();

    const before = await shiftsOf(trx, merchantId);
    await trx.deleteFrom('shifts').where('merchant_id', '=', merchantId).execute();
    const rows = shifts.map(({ name, start, end }) => ({
      merchant_id: merchantId,
      name,
      start_time: start,
      end_time: end,
    }));
    if (rows.length > 0) await trx.insertInto('shifts').values(rows).execute();

    await recordAudit(trx, {
      action: 'shifts.changed',
      actor: caller,
      institutionId: caller.institution.id,
      merchantId,
      details: { before: { shifts: before }, after: { shifts } },
    });
    return shiftsOf(trx, merchantId);
  });
}
