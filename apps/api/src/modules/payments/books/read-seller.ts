import type { Db } from '../../../platform/database/database';
import { getInstitutionById } from '../../identity';

/** Who stands behind an outlet's links and documents. */
export async function readSeller(db: Db, outletId: string) {
  const { institutionId, ...seller } = await db
    .selectFrom('outlets')
    .innerJoin('merchants', 'merchants.id', 'outlets.merchant_id')
    .select([
      'merchants.name as merchantName',
      'outlets.name as outletName',
      'merchants.institution_id as institutionId',
    ])
    .where('outlets.id', '=', outletId)
    .executeTakeFirstOrThrow();
  return { seller, institution: await getInstitutionById(db, institutionId) };
}
