import type { Institution, LegalText, LegalTextKey } from '@tajir/contracts';
import type { Db } from '../../../platform/database/database';
import type { Caller } from '../../../platform/http/caller';
import type { Services } from '../../../platform/services';
import { recordAudit } from '../../audit';
import { defaultLegalText } from './default-legal-text';

export async function getLegalText(
  db: Db,
  institution: Institution,
  key: LegalTextKey,
): Promise<LegalText> {
  const own = await db
    .selectFrom('legal_texts')
    .select(['text', 'updated_at'])
    .where((row) => row.and({ institution_id: institution.id, ...key }))
    .executeTakeFirst();

  return {
    text: own?.text ?? defaultLegalText(institution, key),
    updatedAt: own?.updated_at.toISOString() ?? null,
    institution,
  };
}

const auditEntry = (caller: Caller, { document, language }: LegalTextKey) => ({
  actor: caller,
  institutionId: caller.institution.id,
  subjectId: `${document}/${language}`,
});

export function replaceLegalText(
  { db, now }: Services,
  caller: Caller,
  key: LegalTextKey,
  text: string,
): Promise<LegalText> {
  const wording = { text, updated_at: now() };
  return db.transaction().execute(async (trx) => {
    const before = await getLegalText(trx, caller.institution, key);
    await trx
      .insertInto('legal_texts')
      .values({ institution_id: caller.institution.id, ...key, ...wording })
      .onConflict((conflict) =>
        conflict.columns(['institution_id', 'document', 'language']).doUpdateSet(wording),
      )
      .execute();
    // With the whole text, so that the log can tell which wording stood on a given day.
    const details = { ...key, before: { text: before.text }, after: { text } };
    await recordAudit(trx, { ...auditEntry(caller, key), action: 'legal.replaced', details });
    return getLegalText(trx, caller.institution, key);
  });
}

export function restoreLegalText(db: Db, caller: Caller, key: LegalTextKey): Promise<LegalText> {
  return db.transaction().execute(async (trx) => {
    const removed = await trx
      .deleteFrom('legal_texts')
      .where((row) => row.and({ institution_id: caller.institution.id, ...key }))
      .returning('text')
      .executeTakeFirst();
    const restored = await getLegalText(trx, caller.institution, key);
    if (removed) {
      const details = { ...key, before: removed, after: { text: restored.text } };
      await recordAudit(trx, { ...auditEntry(caller, key), action: 'legal.restored', details });
    }
    return restored;
  });
}
