import type { NotificationEvent, NotificationKind } from '@tajir/contracts';
import type { Generated, JSONColumnType } from 'kysely';

interface NotificationsTable {
  id: Generated<string>;
  institution_id: string;
  kind: NotificationKind;
  facts: JSONColumnType<NotificationEvent['values']>;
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

export interface NotificationTables {
  notifications: NotificationsTable;
  notification_audiences: NotificationAudiencesTable;
  notification_reads: NotificationReadsTable;
}
