import { sql } from 'kysely';
import { isDeepStrictEqual } from 'node:util';
import type { Services } from '../../platform/services';
import { withImport, type LockedImport } from './import-lifecycle';
import { readImport } from './read-import';

async function hasLostItsRows({ trx, row }: LockedImport): Promise<boolean> {
  if (!row.staging_table || !row.staged_rows) return false;
  const { rows } = await sql`SELECT 1 FROM ${sql.table(row.staging_table)} LIMIT 1`.execute(trx);
  return rows.length === 0;
}

/**
 * A crash of PostgreSQL, or a change to its standby, empties the rows that a preview has staged.
 * This reads the file of such a COMMITTING import again. The commit then goes on if the file is
 * understood as before, and otherwise the new preview waits for someone to look at it.
 */
export async function restorePreview(services: Services, id: string): Promise<void> {
  const approved = await withImport(services, { id, status: 'COMMITTING' }, async (locked) => {
    const { row } = locked;
    if (!row.has_upload || !(await hasLostItsRows(locked))) return undefined;
    await locked.moveTo('READING', { decided_by: null });
    return row;
  });
  if (!approved) return;

  services.log.warn({ importId: id }, 'staged rows were lost: reading the file again');
  await readImport(services, id, { isLast: false });
  await withImport(services, { id, status: 'READY' }, async (locked) => {
    if (!isDeepStrictEqual(locked.row.contents, approved.contents)) return;
    await locked.moveTo('COMMITTING', { decided_by: approved.decided_by });
  });
}
