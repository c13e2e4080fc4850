import {
  MANAGER_ROLES,
  merchantRecordEndpoints,
  merchantsReport,
  NO_MANAGER,
  type FieldFilter,
} from '@tajir/contracts';
import { sql } from 'kysely';
import { matchesFilter } from '../../../platform/database/conditions';
import type { Db } from '../../../platform/database/database';
import type { Caller } from '../../../platform/http/caller';
import { route } from '../../../platform/http/route';
import { merchantListing } from '../../merchants';
import { exportReport } from '../export/export-report';
import { listingSource } from '../export/listing-source';

/** A printed heading says what was filtered by, where a manager's ID would say nothing. */
async function managersNamed(db: Db, caller: Caller, filter: FieldFilter): Promise<FieldFilter> {
  const managers = await db
    .selectFrom('users')
    .select(sql<string>`first_name || ' ' || last_name`.as('name'))
    .where('institution_id', '=', caller.institution.id)
    .where('role', 'in', MANAGER_ROLES)
    .where(matchesFilter(sql`id::text`, filter))
    .execute();
  const nobody = [filter.eq, ...(filter.in ?? [])].includes(NO_MANAGER) ? [NO_MANAGER] : [];
  return { in: [...managers.map(({ name }) => name), ...nobody] };
}

export const exportMerchantsRoute = route(
  merchantRecordEndpoints.exportMerchants,
  async ({ services, caller, language, query, body }) => {
    const { relationManagerId, ...filters } = body.filters ?? {};
    const relationManager =
      relationManagerId && (await managersNamed(services.db, caller, relationManagerId));

    return exportReport(
      services,
      caller,
      {
        ...listingSource(merchantsReport, merchantListing(caller, body)),
        scope: { merchants: [], outlets: null, isAllMerchants: true },
        criteria: { search: body.search, filters: { ...filters, relationManager } },
      },
      { format: query.type, columns: body.columns, language: body.language ?? language },
    );
  },
);
