import type { Db } from '../../../platform/database/database';
import type { Caller } from '../../../platform/http/caller';
import type { InferResult } from 'kysely';

export const announcementsOf = (db: Db, { institution }: Caller) =>
  db
    .selectFrom('announcements')
    .innerJoin('notifications', 'notifications.id', 'announcements.notification_id')
    .selectAll('announcements')
    .select(['notifications.is_all_merchants', 'notifications.created_at'])
    .where('announcements.institution_id', '=', institution.id);

export type AnnouncementRow = InferResult<ReturnType<typeof announcementsOf>>[number];

/** What staff and merchants see alike. */
export const wordingOf = (row: AnnouncementRow, { institution }: Caller) =>
  ({
    id: row.notification_id,
    kind: 'announcement',
    number: row.number,
    name: row.name,
    title: row.title,
    message: row.message,
    isAllMerchants: row.is_all_merchants,
    fiCode: institution.code,
    path: null,
    createdAt: row.created_at.toISOString(),
    updatedAt: row.updated_at.toISOString(),
  }) as const;
