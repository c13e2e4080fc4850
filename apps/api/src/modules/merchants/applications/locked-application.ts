import type { Updateable } from 'kysely';
import type { Db } from '../../../platform/database/database';
import type { ApplicationsTable } from '../../../platform/database/tables/application-tables';
import type { Caller } from '../../../platform/http/caller';
import { Refusal } from '../../../platform/refusal';
import type { Services } from '../../../platform/services';
import { findApplication, isEditable, type ApplicationRow } from './application-rows';

export interface Acting {
  services: Services;
  caller: Caller;
}

/** An application that no one else can change until the transaction ends. */
export interface LockedApplication extends Acting {
  trx: Db;
  /** Kept current by `updateApplication`. */
  row: ApplicationRow;
}

/** Of two people who act at once, the second waits, and then sees what the first did. */
export function withApplication<Result>(
  { services, caller }: Acting,
  id: string,
  work: (locked: LockedApplication) => Promise<Result>,
): Promise<Result> {
  return services.db.transaction().execute(async (trx) => {
    const row = await findApplication(trx, caller, id, { isLocking: true });
    return work({ services, caller, trx, row });
  });
}

export function requireEditable({ row, caller }: LockedApplication): void {
  if (!isEditable(row, caller)) throw new Refusal('APPLICATION_NOT_EDITABLE');
}

export async function updateApplication(
  locked: LockedApplication,
  changes: Updateable<ApplicationsTable>,
): Promise<void> {
  locked.row = await locked.trx
    .updateTable('applications')
    .set(changes)
    .where('id', '=', locked.row.id)
    .returningAll()
    .executeTakeFirstOrThrow();
}
