import type { NotificationEvent } from '@tajir/contracts';
import type { Db } from '../../platform/database/database';

/** IDs are internal ones. */
export type MerchantNotice = NotificationEvent & {
  institutionId: string;
  merchantId: string;
  /** Users who are limited to other outlets do not see it. */
  outletId: string | null;
  /** The portal's address for the record that it is about. */
  path: string | null;
  at: Date;
};

/** Puts an event under the merchant's bell. Pass the transaction of its cause. */
export async function notifyMerchant(trx: Db, notice: MerchantNotice): Promise<void> {
  const { id } = await trx
    .insertInto('notifications')
    .values({
      institution_id: notice.institutionId,
      kind: notice.kind,
      facts: JSON.stringify(notice.values),
      path: notice.path,
      created_at: notice.at,
    })
    .returning('id')
    .executeTakeFirstOrThrow();

  await trx
    .insertInto('notification_audiences')
    .values({ notification_id: id, merchant_id: notice.merchantId, outlet_id: notice.outletId })
    .execute();
}
