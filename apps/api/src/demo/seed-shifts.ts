import type { Services } from '../platform/services';
import { FUEL } from './demo-businesses';

const SHIFTS = [
  { name: 'الصباحية', start_time: '06:00', end_time: '14:00' },
  { name: 'المسائية', start_time: '14:00', end_time: '22:00' },
  { name: 'الليلية', start_time: '22:00', end_time: '06:00' },
];

/** Gives the fuel chain its shifts, unless it has some. */
export async function seedShifts({ db }: Services): Promise<void> {
  const chain = await db
    .selectFrom('merchants')
    .innerJoin('institutions', 'institutions.id', 'merchants.institution_id')
    .leftJoin('shifts', 'shifts.merchant_id', 'merchants.id')
    .select('merchants.id')
    .where('institutions.code', '=', FUEL.institution)
    .where('merchants.code', '=', FUEL.code)
    .where('shifts.merchant_id', 'is', null)
    .executeTakeFirst();
  if (!chain) return;

  const shifts = SHIFTS.map((shift) => ({ ...shift, merchant_id: chain.id }));
  await db.insertInto('shifts').values(shifts).execute();
}
