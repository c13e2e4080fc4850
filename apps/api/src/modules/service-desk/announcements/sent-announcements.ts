import type { AnnouncementReader, NamedMerchant, Page, SentAnnouncement } from '@tajir/contracts';
import { sql, type InferResult } from 'kysely';
import { matchesSearch } from '../../../platform/database/conditions';
import type { Db } from '../../../platform/database/database';
import { isSerialId } from '../../../platform/database/ids';
import { keysetPage, mapPage, type PageRequest } from '../../../platform/database/keyset';
import type { Caller } from '../../../platform/http/caller';
import { notFound } from '../../../platform/refusal';
import { requestedScope } from '../../merchants';
import { announcementsOf, wordingOf } from './announcement-rows';

/** How many readers a record names. The rest are in its paged list of them. */
const NAMED_READERS = 20;

const CHOSEN_IDS = sql`(
  SELECT merchant_id FROM notification_audiences WHERE notification_id = notifications.id
)`;

/** Of a row of `merchants`. One that only a feed has named has no one to read anything. */
const IS_REACHED = sql<boolean>`merchants.institution_id = notifications.institution_id AND CASE
  WHEN notifications.is_all_merchants THEN merchants.validated_at <= notifications.created_at
  ELSE merchants.id IN ${CHOSEN_IDS}
END`;

const sentRows = (db: Db, caller: Caller) =>
  announcementsOf(db, caller).select([
    sql<NamedMerchant[]>`(
      SELECT coalesce(
        jsonb_agg(jsonb_build_object('merchantId', code, 'businessName', name) ORDER BY code), '[]'
      )
      FROM merchants WHERE merchants.id IN ${CHOSEN_IDS}
    )`.as('chosen'),
    sql<number>`(SELECT count(*)::integer FROM merchants WHERE ${IS_REACHED})`.as('reached'),
    sql<number>`(
      SELECT count(*)::integer FROM merchants WHERE ${IS_REACHED} AND merchants.id IN (
        SELECT merchant_id FROM notification_reads WHERE notification_id = notifications.id
      )
    )`.as('read'),
    sql<string[]>`to_jsonb(ARRAY(
      SELECT email FROM notification_reads JOIN users ON users.id = user_id
      WHERE notification_id = notifications.id ORDER BY read_at DESC LIMIT ${NAMED_READERS}
    ))`.as('read_by'),
  ]);

const toSent = (
  row: InferResult<ReturnType<typeof sentRows>>[number],
  caller: Caller,
): SentAnnouncement => ({
  ...wordingOf(row, caller),
  merchants: row.chosen.map(({ merchantId }) => merchantId),
  chosenMerchants: row.chosen,
  merchantCount: row.reached,
  readMerchantCount: row.read,
  readBy: row.read_by,
  isRead: false,
  createdBy: row.created_by,
});

export async function listSent(
  db: Db,
  caller: Caller,
  { merchantId, search, ...request }: PageRequest & { merchantId?: string; search?: string },
): Promise<Page<SentAnnouncement>> {
  let rows = sentRows(db, caller).where(matchesSearch('announcements.search_text', search));
  if (merchantId) {
    const [merchant] = (await requestedScope(db, caller, { merchantId })).merchants;
    rows = rows.where(sql<boolean>`(is_all_merchants OR ${merchant?.id} IN ${CHOSEN_IDS})`);
  }

  const number = sql.ref('announcements.number');
  const page = await keysetPage(rows, { sort: '-number', value: number, id: number }, request);
  return mapPage(page, (row) => toSent(row, caller));
}

export async function findSent(db: Db, caller: Caller, id: string): Promise<SentAnnouncement> {
  if (!isSerialId(id)) throw notFound();
  const row = sentRows(db, caller).where('notifications.id', '=', id);
  return toSent(await row.executeTakeFirstOrThrow(notFound), caller);
}

export async function listReaders(
  db: Db,
  caller: Caller,
  id: string,
  request: PageRequest,
): Promise<Page<AnnouncementReader>> {
  await findSent(db, caller, id);
  const rows = db
    .selectFrom('notification_reads as mark')
    .innerJoin('users', 'users.id', 'mark.user_id')
    .innerJoin('merchants', 'merchants.id', 'mark.merchant_id')
    .select(['users.id', 'users.first_name', 'users.last_name', 'users.email', 'mark.read_at'])
    .select(['merchants.code', 'merchants.name'])
    .where('mark.notification_id', '=', id);
  const order = { sort: '-readAt', value: sql.ref('mark.read_at'), id: sql.ref('mark.user_id') };

  return mapPage(await keysetPage(rows, order, request), (row) => ({
    id: row.id,
    name: `${row.first_name} ${row.last_name}`,
    email: row.email,
    merchantId: row.code,
    businessName: row.name,
    readAt: row.read_at.toISOString(),
  }));
}
