import type { MerchantNotification, NotificationEvent } from '@tajir/contracts';
import { sql } from 'kysely';
import { isOneOf, type Condition } from '../../../platform/database/conditions';
import type { Db } from '../../../platform/database/database';
import { idsOf, isSerialId } from '../../../platform/database/ids';
import { keysetPage, mapPage, type PageRequest } from '../../../platform/database/keyset';
import { callerMay } from '../../../platform/http/authorize';
import type { Caller } from '../../../platform/http/caller';
import { notFound } from '../../../platform/refusal';
import type { Services } from '../../../platform/services';
import { requestedScope, type DataScope } from '../../merchants';

/** A user, looking at the bell of one merchant. */
interface Reader {
  caller: Caller;
  scope: DataScope;
}

export async function readerOf(
  db: Db,
  caller: Caller,
  { fiCode, merchantId }: { fiCode?: string; merchantId?: string },
): Promise<Reader> {
  if (fiCode && fiCode !== caller.institution.code) throw notFound();
  return { caller, scope: await requestedScope(db, caller, { merchantId }) };
}

function isAddressedTo({ caller, scope: { merchants, outlets } }: Reader): Condition {
  const isAtOutlet = outlets ? isOneOf(sql.ref('outlet_id'), idsOf(outlets)) : sql`TRUE`;
  // A union, so that each half can use its index.
  return sql`notifications.id IN (
    SELECT id FROM notifications
    WHERE institution_id = ${caller.institution.id} AND is_all_merchants
    UNION ALL
    SELECT notification_id FROM notification_audiences
    WHERE ${isOneOf(sql.ref('merchant_id'), idsOf(merchants))}
      AND (outlet_id IS NULL OR ${isAtOutlet})
  )`;
}

const isReadBy = ({ caller }: Reader) => sql<boolean>`EXISTS (
  SELECT FROM notification_reads
  WHERE notification_id = notifications.id AND user_id = ${caller.userId}
)`;

const notificationsOf = (db: Db, reader: Reader) =>
  db
    .selectFrom('notifications')
    .where(isAddressedTo(reader))
    .$if(!callerMay(reader.caller, 'refunds:read'), (all) =>
      all.where('kind', '!=', 'refundFailed'),
    );

const unreadOf = (db: Db, reader: Reader) =>
  notificationsOf(db, reader).where((eb) => eb.not(isReadBy(reader)));

export async function listNotifications(db: Db, reader: Reader, request: PageRequest) {
  const rows = notificationsOf(db, reader).selectAll().select(isReadBy(reader).as('is_read'));
  const id = sql.ref('notifications.id');
  const page = await keysetPage(rows, { sort: '-id', value: id, id }, request);
  const { unread } = await unreadOf(db, reader)
    .select(sql<number>`count(*)::integer`.as('unread'))
    .executeTakeFirstOrThrow();

  const toNotification = (row: (typeof page.data)[number]): MerchantNotification => ({
    id: row.id,
    path: row.path,
    isRead: row.is_read,
    createdAt: row.created_at.toISOString(),
    ...({ kind: row.kind, values: row.facts } as NotificationEvent),
  });
  return { ...mapPage(page, toNotification), unread };
}

/** Marks one, or all up to it: what has arrived since the reader looked stays unread. */
export async function markRead(
  { db, now }: Services,
  reader: Reader,
  reach: '=' | '<=',
  id: string,
): Promise<void> {
  if (!isSerialId(id)) throw notFound();
  await notificationsOf(db, reader)
    .select('id')
    .where('id', '=', id)
    .executeTakeFirstOrThrow(notFound);

  const marks = unreadOf(db, reader)
    .where('id', reach, id)
    .select([
      'id',
      sql`${reader.caller.userId}::uuid`.as('user_id'),
      sql`${reader.scope.merchants[0]?.id}::bigint`.as('merchant_id'),
      sql`${now()}::timestamptz`.as('read_at'),
    ]);
  await db
    .insertInto('notification_reads')
    .columns(['notification_id', 'user_id', 'merchant_id', 'read_at'])
    .expression(marks)
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}
