import type { NotificationEvent, NotificationKind } from '@tajir/contracts';
import type { Generated, JSONColumnType } from 'kysely';

interface NotificationsTable {
  id: Generated<string>;
  institution_id: string;
  kind: NotificationKind;
  facts: JSONColumnType<NotificationEvent['values'] | Record<string, never>>;
  path: string | null;
  is_all_merchants: Generated<boolean>;
  created_at: Date;
}

interface NotificationAudiencesTable {
  merchant_id: string;
  notification_id: string;
  outlet_id: string | null;
}

interface NotificationReadsTable {
  notification_id: string;
  user_id: string;
  merchant_id: string;
  read_at: Date;
}

interface AnnouncementsTable {
  notification_id: string;
  institution_id: string;
  number: number;
  name: string;
  title: string;
  message: string;
  created_by: string;
  updated_at: Date;
  search_text: string;
}

export interface NotificationTables {
  announcements: AnnouncementsTable;
  notifications: NotificationsTable;
  notification_audiences: NotificationAudiencesTable;
  notification_reads: NotificationReadsTable;
}
