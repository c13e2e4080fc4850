import { findInstitution } from '../../modules/identity';
import type { Db } from '../../platform/database/database';
import type { Services } from '../../platform/services';
import { later } from '../../platform/time';
import { callerNamed, leavingNoMessages, withoutSending } from '../acting';
import { MARKET } from '../demo-businesses';
import { settleSandbox } from '../settle-sandbox';
import { actOutSales } from './act-out-sales';
import { joinedTo } from './joined-transaction';
import { setStage, type Cast } from './stage';

/** What came under the bell before these last days has been read. */
const UNREAD_DAYS = 5;

async function castOfMarket(db: Db): Promise<Cast | undefined> {
  const institution = await findInstitution(db, MARKET.institution);
  if (!institution) return undefined;
  const owner = await callerNamed(db, institution, 'owner@market.example');
  const cashier = await callerNamed(db, institution, 'cashier@market.example');
  return owner.merchantId
    ? { institution, merchantId: owner.merchantId, owner, cashier }
    : undefined;
}

/** A deleted product keeps its row, so this stays true whatever visitors do. */
async function hasHadProducts(db: Db, { merchantId }: Cast): Promise<boolean> {
  const products = db.selectFrom('products').select('id').where('merchant_id', '=', merchantId);
  return (await products.limit(1).executeTakeFirst()) !== undefined;
}

async function readOldNotifications(db: Db, { merchantId }: Cast, now: Date) {
  await db
    .insertInto('notification_reads')
    .columns(['notification_id', 'user_id', 'merchant_id', 'read_at'])
    .expression(
      db
        .selectFrom('notifications')
        .innerJoin('notification_audiences as audience', 'notification_id', 'notifications.id')
        .innerJoin('users', 'users.merchant_id', 'audience.merchant_id')
        .select([
          'notifications.id',
          'users.id as user_id',
          'users.merchant_id',
          'notifications.created_at',
        ])
        .where('audience.merchant_id', '=', merchantId)
        .where('notifications.created_at', '<', later(now, { days: -UNREAD_DAYS })),
    )
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

/** Gives the market its invoicing, once. It is one transaction, so an interruption leaves none. */
export async function seedInvoicing(present: Services): Promise<void> {
  const cast = await castOfMarket(present.db);
  if (!cast || (await hasHadProducts(present.db, cast))) return;

  await present.db.transaction().execute(async (trx) => {
    const services = { ...present, db: joinedTo(trx), config: withoutSending(present) };
    await leavingNoMessages(trx, () => actOutSales(setStage(services, cast)));
    await readOldNotifications(trx, cast, present.now());
  });
  // Were this cut short, the jobs that the sandbox has queued would do it.
  await settleSandbox(present);
}
