import type { SubmittedFile } from '@tajir/contracts';
import { daysBetween } from '@tajir/domain';
import { sql } from 'kysely';
import { listingOf, type Listing } from '../../platform/database/listing';
import type { Desk } from './section';

/** One's own file waits for someone else, so it is on their list alone. */
export function merchantFiles({ caller, today, dayOf }: Desk): Listing<SubmittedFile> {
  return listingOf({
    rows: (db) =>
      db
        .selectFrom('bulk_imports as bulk')
        .innerJoin('users', 'users.id', 'bulk.created_by')
        .select(['bulk.id', 'bulk.file_name as fileName', 'bulk.created_at as createdAt'])
        .select('users.email as createdBy')
        .where('bulk.institution_id', '=', caller.institution.id)
        .where('bulk.status', '=', 'SUBMITTED')
        .where('bulk.created_by', '<>', caller.userId),
    order: { sort: 'createdAt', value: sql.ref('bulk.created_at'), id: sql.ref('bulk.id') },
    toRecord: ({ createdAt, ...row }): SubmittedFile => ({
      ...row,
      daysOpen: daysBetween(dayOf(createdAt), today),
    }),
  });
}
