import { ACCOUNT_RULES } from '@tajir/contracts';
import { sql } from 'kysely';
import type { Condition } from '../../../platform/database/conditions';
import type { Job } from '../../../platform/jobs/job';
import type { Services } from '../../../platform/services';
import { later } from '../../../platform/time';
import { recordAudit } from '../../audit';
import { markRemoved } from './remove-user';

/** A sign-up that nobody has verified holds its email and phone no longer than this. */
const UNVERIFIED_DAYS = 7;

const cutOff = (now: Date) => later(now, { days: -ACCOUNT_RULES.inactivityDays });

const hasTradedSince = (since: Date): Condition => sql`EXISTS (
  SELECT FROM last_trades t WHERE t.merchant_id = users.merchant_id AND t.occurred_at > ${since}
)`;

const OWN_ACTIVITY = sql`greatest(users.created_at, users.last_signed_in_at, users.reactivated_at)`;

/** The moment from which an account's days without activity are counted. */
export const LAST_ACTIVITY = sql<Date>`greatest(
  ${OWN_ACTIVITY},
  (SELECT t.occurred_at FROM last_trades t WHERE t.merchant_id = users.merchant_id)
)`;

/** Not frozen yet, but due to be by then unless something happens first. */
export const freezesBy = (moment: Date): Condition => sql`(
  users.frozen_at IS NULL AND users.removed_at IS NULL AND NOT users.is_demo
  AND users.password_hash IS NOT NULL
  AND ${OWN_ACTIVITY} <= ${cutOff(moment)} AND NOT ${hasTradedSince(cutOff(moment))}
)`;

/** Frozen for a second stretch as long as the first, and still without a transaction. */
export const isDormant = (now: Date): Condition =>
  sql`(users.frozen_at <= ${cutOff(now)} AND NOT ${hasTradedSince(cutOff(now))})`;

function freezeInactive(services: Services, among: Condition) {
  const now = services.now();

  return services.db.transaction().execute(async (trx) => {
    const frozen = await trx
      .updateTable('users')
      .set({ frozen_at: now })
      .where(among)
      .where(freezesBy(now))
      .returning(['id', 'institution_id', 'merchant_id', 'frozen_at'])
      .execute();

    for (const user of frozen) {
      await recordAudit(trx, {
        action: 'user.frozen',
        institutionId: user.institution_id,
        merchantId: user.merchant_id,
        subjectId: user.id,
      });
    }
    return frozen;
  });
}

/** Returns the time of the freeze, if this call made one. */
export async function freezeIfInactive(services: Services, userId: string): Promise<Date | null> {
  const [frozen] = await freezeInactive(services, sql`id = ${userId}`);
  return frozen?.frozen_at ?? null;
}

async function removeUnverified(services: Services) {
  const now = services.now();
  await services.db.transaction().execute(async (trx) => {
    const abandoned = await trx
      .selectFrom('users')
      .select(['id', 'institution_id', 'merchant_id'])
      .where('role', '=', 'owner')
      .where('merchant_id', 'is', null)
      .where('removed_at', 'is', null)
      .where('is_demo', '=', false)
      .where(sql<boolean>`(email_verified_at IS NULL OR phone_verified_at IS NULL)`)
      .where('last_signed_in_at', '<', later(now, { days: -UNVERIFIED_DAYS }))
      .forNoKeyUpdate()
      .execute();
    for (const user of abandoned) await markRemoved(trx, user, now);
  });
}

export const inactivityJob: Job<object> = {
  name: 'freeze-inactive-accounts',
  cron: '30 0 * * *',
  retryLimit: 2,
  retryDelaySeconds: 60,
  timeoutSeconds: 1800,
  async run(services) {
    await removeUnverified(services);
    await freezeInactive(services, sql`TRUE`);
  },
};
