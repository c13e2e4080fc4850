import type { Db } from '../../../platform/database/database';
import type { Caller } from '../../../platform/http/caller';
import { notFound } from '../../../platform/refusal';
import { recordAudit } from '../../audit';
import { findInstitution } from '../institutions';

export async function selectInstitution(db: Db, caller: Caller, code: string): Promise<void> {
  const institution = await findInstitution(db, code);
  if (!institution) throw notFound();

  await db.transaction().execute(async (trx) => {
    await trx
      .updateTable('sessions')
      .set({ institution_id: institution.id })
      .where('id', '=', caller.sessionId)
      .execute();
    await recordAudit(trx, {
      action: 'institution.selected',
      actor: caller,
      institutionId: institution.id,
    });
  });
}
