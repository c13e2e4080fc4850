import type { NewInstitution } from '@tajir/contracts';
import { sql } from 'kysely';
import type { Db } from '../../../platform/database/database';
import { keysetPage, mapPage, type PageRequest } from '../../../platform/database/keyset';
import type { Caller } from '../../../platform/http/caller';
import { fieldRefusal } from '../../../platform/refusal';
import { recordAudit } from '../../audit';
import { createInstitution, toInstitution } from '../../identity';
import { checkRegion } from './settings';

const COUNTS = [
  sql<number>`(
    SELECT count(*)::int FROM merchants WHERE institution_id = institutions.id
  )`.as('merchant_count'),
  sql<number>`(
    SELECT count(*)::int FROM users
    WHERE institution_id = institutions.id AND role = 'admin' AND removed_at IS NULL
  )`.as('admin_count'),
];

export async function listSummaries(db: Db, request: PageRequest) {
  const query = db.selectFrom('institutions').selectAll().select(COUNTS);
  const order = { sort: 'code', value: sql.ref('code'), id: sql.ref('id') };
  return mapPage(await keysetPage(query, order, request), (row) => ({
    ...toInstitution(row),
    merchantCount: row.merchant_count,
    adminCount: row.admin_count,
    createdAt: row.created_at.toISOString(),
  }));
}

export function foundInstitution(db: Db, caller: Caller, request: NewInstitution) {
  checkRegion(request);

  return db.transaction().execute(async (trx) => {
    const institution = await createInstitution(trx, {
      code: request.code,
      env: request.code.toLowerCase(),
      name: request.name,
      time_zone: request.timeZone,
      default_currency: request.defaultCurrency,
      phone_prefix: request.phonePrefix,
    });
    if (!institution) throw fieldRefusal('code', 'institutionTaken');

    await recordAudit(trx, {
      action: 'institution.created',
      actor: caller,
      institutionId: institution.id,
      details: { after: request },
    });
    return institution;
  });
}
