import {
  AnnouncementFields,
  type NotificationChange,
  type SentAnnouncement,
} from '@tajir/contracts';
import * as v from 'valibot';
import { searchTextOf } from '../../../platform/database/conditions';
import type { Db } from '../../../platform/database/database';
import { takeTurn } from '../../../platform/database/take-turn';
import type { Caller } from '../../../platform/http/caller';
import { fieldRefusal, notFound } from '../../../platform/refusal';
import type { Services } from '../../../platform/services';
import { changesBetween, recordAudit } from '../../audit';
import { visibleMerchants } from '../../merchants';
import { findSent } from './sent-announcements';

const FIELDS = v.keyof(AnnouncementFields).options;

/** An institution's announcements are written in turn: numbers have no gaps, and no edit is lost. */
function inTurn<Result>(db: Db, { institution }: Caller, work: (trx: Db) => Promise<Result>) {
  return db.transaction().execute(async (trx) => {
    await takeTurn(trx, `announcements ${institution.id}`);
    return work(trx);
  });
}

const wordingColumns = (number: number, { name, title, message }: AnnouncementFields) => ({
  name,
  title,
  message,
  search_text: searchTextOf(`#${number}`, name, title, message),
});

async function setAudience(trx: Db, caller: Caller, id: string, fields: AnnouncementFields) {
  const { isAllMerchants } = fields;
  await trx
    .updateTable('notifications')
    .set({ is_all_merchants: isAllMerchants })
    .where('id', '=', id)
    .execute();
  await trx.deleteFrom('notification_audiences').where('notification_id', '=', id).execute();
  if (isAllMerchants) return;

  const codes = [...new Set(fields.merchants)];
  if (codes.length === 0) throw fieldRefusal('merchants', 'merchantRequired');
  const merchants = await visibleMerchants(trx, caller)
    .select('id')
    .where('code', 'in', codes)
    .execute();
  if (merchants.length < codes.length) throw notFound();

  await trx
    .insertInto('notification_audiences')
    .values(merchants.map((merchant) => ({ notification_id: id, merchant_id: merchant.id })))
    .execute();
}

function audit(
  trx: Db,
  caller: Caller,
  event: 'created' | 'updated',
  sent: SentAnnouncement,
  changes: object,
) {
  return recordAudit(trx, {
    action: `notification.${event}`,
    actor: caller,
    at: new Date(sent.updatedAt),
    institutionId: caller.institution.id,
    subjectId: sent.id,
    details: { name: sent.name, ...changes },
  });
}

async function nextNumber(trx: Db, { institution }: Caller): Promise<number> {
  const { last } = await trx
    .selectFrom('announcements')
    .select(({ fn }) => fn.max<number | null>('number').as('last'))
    .where('institution_id', '=', institution.id)
    .executeTakeFirstOrThrow();
  return (last ?? 0) + 1;
}

export function createAnnouncement(
  { db, now }: Services,
  caller: Caller,
  fields: AnnouncementFields,
) {
  return inTurn(db, caller, async (trx) => {
    const [institution_id, at] = [caller.institution.id, now()];
    const { id } = await trx
      .insertInto('notifications')
      .values({ institution_id, kind: 'announcement', facts: '{}', created_at: at })
      .returning('id')
      .executeTakeFirstOrThrow();

    const number = await nextNumber(trx, caller);
    const author = await trx
      .selectFrom('users')
      .select(['first_name', 'last_name'])
      .where('id', '=', caller.userId)
      .executeTakeFirstOrThrow();
    await trx
      .insertInto('announcements')
      .values({
        notification_id: id,
        institution_id,
        number,
        ...wordingColumns(number, fields),
        created_by: `${author.first_name} ${author.last_name}`,
        updated_at: at,
      })
      .execute();
    await setAudience(trx, caller, id, fields);

    const sent = await findSent(trx, caller, id);
    const after = Object.fromEntries(FIELDS.map((field) => [field, sent[field]]));
    await audit(trx, caller, 'created', sent, { after });
    return sent;
  });
}

/** Whoever has read it is not told again. */
export function updateAnnouncement(
  { db, now }: Services,
  caller: Caller,
  change: NotificationChange,
) {
  const { id } = change;
  return inTurn(db, caller, async (trx) => {
    const before = await findSent(trx, caller, id);
    // To name merchants is to choose them, unless the same call says otherwise.
    const isAllMerchants = before.isAllMerchants && !change.merchants?.length;
    const fields = { ...before, isAllMerchants, ...change };

    const row = trx.updateTable('announcements').where('notification_id', '=', id);
    await row.set(wordingColumns(before.number, fields)).execute();
    await setAudience(trx, caller, id, fields);

    const after = await findSent(trx, caller, id);
    const changes = changesBetween(before, after, FIELDS);
    if (!changes) return after;

    const at = now();
    await row.set({ updated_at: at }).execute();
    const updated = { ...after, updatedAt: at.toISOString() };
    await audit(trx, caller, 'updated', updated, changes);
    return updated;
  });
}
