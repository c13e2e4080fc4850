import { WORKLIST_RULES, type ApplicationSummary } from '@tajir/contracts';
import { addBusinessDays } from '@tajir/domain';
import { sql } from 'kysely';
import { listingOf, type Listing } from '../../platform/database/listing';
import { applicationFactsOf, visibleApplications, WAITING_STATUSES } from '../merchants';
import { calendarOf, type Desk } from './section';

export async function dueApplications(desk: Desk): Promise<Listing<ApplicationSummary>> {
  const { caller, today } = desk;
  const soon = addBusinessDays(today, WORKLIST_RULES.dueWithinBusinessDays, await calendarOf(desk));

  return listingOf({
    rows: (db) =>
      visibleApplications(db, caller)
        .where('status', 'in', WAITING_STATUSES)
        .where('due_on', '<=', soon),
    order: { sort: 'dueOn', value: sql.ref('due_on'), id: sql.ref('number') },
    toRecord: (row) => applicationFactsOf(row, today),
  });
}
