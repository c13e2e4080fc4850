import type { MerchantNotification, NotificationEvent } from '@tajir/contracts';
import { sql, type InferResult } from 'kysely';
import { isOneOf, matchesSearch, type Condition } from '../../../platform/database/conditions';
import type { Db } from '../../../platform/database/database';
import { idsOf, isSerialId } from '../../../platform/database/ids';
import { keysetPage, mapPage, type PageRequest } from '../../../platform/database/keyset';
import { callerMay } from '../../../platform/http/authorize';
import type { Caller } from '../../../platform/http/caller';
import { notFound } from '../../../platform/refusal';
import type { Services } from '../../../platform/services';
import { requestedScope, type DataScope } from '../../merchants';
import { announcementsOf, wordingOf } from '../announcements/announcement-rows';

/** A user, looking at the bell of one merchant. */
interface Reader {
  caller: Caller;
  scope: DataScope;
}

export async function readerOf(
  db: Db,
  caller: Caller,
  { merchantId }: { merchantId?: string },
): Promise<Reader> {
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

/** One for all merchants is listed for those who joined later, but is no news to them. */
const isUnreadBy = (reader: Reader) => sql<boolean>`(NOT ${isReadBy(reader)} AND NOT (
  notifications.is_all_merchants AND EXISTS (
    SELECT FROM merchants
    WHERE ${isOneOf(sql.ref('merchants.id'), idsOf(reader.scope.merchants))}
      AND merchants.validated_at > notifications.created_at
  )
))`;

const notificationsOf = (db: Db, reader: Reader) =>
  db
    .selectFrom('notifications')
    .where(isAddressedTo(reader))
    .$if(!callerMay(reader.caller, 'refunds:read'), (all) =>
      all.where('kind', '!=', 'refundFailed'),
    );

const unreadOf = (db: Db, reader: Reader) => notificationsOf(db, reader).where(isUnreadBy(reader));

const withReadMark = (query: ReturnType<typeof notificationsOf>, reader: Reader) =>
  query.selectAll().select([isReadBy(reader).as('is_read'), isUnreadBy(reader).as('is_unread')]);

type NotificationRow = InferResult<ReturnType<typeof withReadMark>>[number];

/** Fetches the wording of those among the rows that staff wrote. */
async function describerOf(db: Db, { caller, scope }: Reader, rows: NotificationRow[]) {
  const announcements = await announcementsOf(db, caller)
    .where(isOneOf(sql.ref('notifications.id'), idsOf(rows)))
    .execute();

  return (row: NotificationRow): MerchantNotification => {
    const mark = { isRead: !row.is_unread, readBy: row.is_read ? [caller.email] : [] };
    const announcement = announcements.find(({ notification_id }) => notification_id === row.id);
    if (announcement) {
      const merchants = row.is_all_merchants ? [] : scope.merchants.map(({ code }) => code);
      const createdBy = caller.institution.name;
      return { ...wordingOf(announcement, caller), ...mark, merchants, createdBy };
    }

    const event = { kind: row.kind, values: row.facts } as NotificationEvent;
    return {
      id: row.id,
      path: row.path,
      createdAt: row.created_at.toISOString(),
      ...mark,
      ...event,
    };
  };
}

const NEWEST_FIRST = { sort: '-createdAt', value: sql.ref('created_at'), id: sql.ref('id') };

export async function listNotifications(
  db: Db,
  reader: Reader,
  { show, search, ...request }: PageRequest & { show: 'all' | 'unread'; search?: string },
) {
  const matching = announcementsOf(db, reader.caller)
    .where(matchesSearch('search_text', search))
    .clearSelect()
    .select('notification_id');
  const rows = (show === 'unread' ? unreadOf : notificationsOf)(db, reader).$if(
    Boolean(search),
    (all) => all.where('id', 'in', matching),
  );

  const page = await keysetPage(withReadMark(rows, reader), NEWEST_FIRST, request);
  const { unread } = await unreadOf(db, reader)
    .select(sql<number>`count(*)::integer`.as('unread'))
    .executeTakeFirstOrThrow();
  return { ...mapPage(page, await describerOf(db, reader, page.data)), unread };
}

export async function findNotification(db: Db, reader: Reader, id: string) {
  if (!isSerialId(id)) throw notFound();
  const row = await withReadMark(notificationsOf(db, reader), reader)
    .where('id', '=', id)
    .executeTakeFirstOrThrow(notFound);
  return (await describerOf(db, reader, [row]))(row);
}

/** Marks one, or all up to it: what has arrived since the reader looked stays unread. */
export async function markRead(
  { db, now }: Services,
  reader: Reader,
  reach: '=' | '<=',
  id: string,
): Promise<void> {
  await findNotification(db, reader, id);

  const place = sql`(SELECT created_at, id FROM notifications WHERE id = ${id})`;
  const marks = unreadOf(db, reader)
    .where(sql`(created_at, id)`, reach, place)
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
