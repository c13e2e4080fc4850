import type { IdempotencyKey } from '../../../platform/http/idempotency-key';
import type { Job } from '../../../platform/jobs/job';
import { Refusal } from '../../../platform/refusal';
import { later } from '../../../platform/time';
import type { Books } from './books';

const KEPT_DAYS = 30;

/**
 * The IDs of the records that `create` makes or, for a repeat, those that it made the first time.
 * A refusal rolls the key back too, so a mended request may use it again.
 */
export async function once(
  { trx, merchant, now }: Books,
  idempotencyKey: IdempotencyKey | undefined,
  create: () => Promise<string[]>,
): Promise<string[]> {
  if (!idempotencyKey) return create();

  const { endpoint, key, requestHash, isKeptForGood } = idempotencyKey;
  const earlier = await trx
    .selectFrom('idempotency_keys')
    .select(['request_hash', 'record_ids'])
    .where('merchant_id', '=', merchant.id)
    .where('endpoint', '=', endpoint)
    .where('key', '=', key)
    .executeTakeFirst();
  if (earlier?.request_hash === requestHash) return earlier.record_ids;
  if (earlier) throw new Refusal('IDEMPOTENCY_KEY_REUSED');

  const recordIds = await create();
  await trx
    .insertInto('idempotency_keys')
    .values({
      merchant_id: merchant.id,
      endpoint,
      key,
      request_hash: requestHash,
      record_ids: recordIds,
      expires_at: isKeptForGood ? null : later(now, { days: KEPT_DAYS }),
    })
    .execute();
  return recordIds;
}

/** Like `once`, for a call that makes one record. */
export async function onceOne(
  books: Books,
  idempotencyKey: IdempotencyKey | undefined,
  create: () => Promise<string>,
): Promise<string> {
  const [id] = await once(books, idempotencyKey, async () => [await create()]);
  if (!id) throw new Error('An idempotency key names no record');
  return id;
}

export const purgeIdempotencyKeysJob: Job<object> = {
  name: 'purge-idempotency-keys',
  cron: '20 1 * * *',
  retryLimit: 0,
  retryDelaySeconds: 0,
  timeoutSeconds: 600,
  async run({ db, now }) {
    await db.deleteFrom('idempotency_keys').where('expires_at', '<', now()).execute();
  },
};
