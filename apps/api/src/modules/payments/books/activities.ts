import type { Activity, ActivityType } from '@tajir/contracts';
import { sql } from 'kysely';
import type { Condition } from '../../../platform/database/conditions';
import type { Db } from '../../../platform/database/database';
import { inChunks } from '../../../platform/database/in-chunks';
import type { Money } from '../gateways/gateway';
import { wireAmount } from './amounts';
import type { Books } from './books';

interface NewActivity {
  type: ActivityType;
  linkId?: string | null;
  orderId?: string | null;
  amount?: Money;
  detail?: string;
  /** For what a user began and a gateway finished. */
  by?: string;
}

/** What happens to a link that is also news of its orders. They record the rest themselves. */
const SHARED_WITH_ORDERS: ActivityType[] = [
  'sent',
  'reminded',
  'attemptStarted',
  'attemptFailed',
  'paymentFlagged',
  'refundStarted',
  'refunded',
  'refundFailed',
];

export function recordActivities(books: Books, activities: NewActivity[]): Promise<void> {
  const rows = activities.map((activity) => ({
    type: activity.type,
    link_id: activity.linkId,
    order_id: activity.orderId,
    at: books.now,
    actor_name: activity.by ?? books.actorName,
    amount_minor: activity.amount?.minor.toString(),
    currency: activity.amount?.currency,
    detail: activity.detail,
  }));
  return inChunks(rows, (chunk) => books.trx.insertInto('activities').values(chunk).execute());
}

export const recordActivity = (books: Books, activity: NewActivity) =>
  recordActivities(books, [activity]);

async function timeline(db: Db, condition: Condition): Promise<Activity[]> {
  const rows = await db
    .selectFrom('activities')
    .selectAll()
    .where(condition)
    .orderBy('id')
    .execute();
  return rows.map(({ id, type, at, actor_name, amount_minor, currency, detail }) => ({
    id,
    type,
    at: at.toISOString(),
    by: actor_name,
    amount: amount_minor && currency && wireAmount(amount_minor, currency),
    detail,
  }));
}

export const linkTimeline = (db: Db, linkId: string) => timeline(db, sql`link_id = ${linkId}`);

export const orderTimeline = (db: Db, orderId: string) =>
  timeline(
    db,
    sql`(order_id = ${orderId} OR (
      order_id IS NULL
      AND type IN (${sql.join(SHARED_WITH_ORDERS)})
      AND link_id = ANY (ARRAY(SELECT link_id FROM link_orders WHERE order_id = ${orderId}))
    ))`,
  );
