import type { Institution } from '@tajir/contracts';
import type { Db } from '../platform/database/database';
import type { Caller } from '../platform/http/caller';
import type { Services } from '../platform/services';

// The demo's history is acted out through the code that serves people, by callers such as these.

export async function callerNamed(
  db: Db,
  institution: Institution,
  email: string,
): Promise<Caller> {
  const user = await db
    .selectFrom('users')
    .select(['id as userId', 'email', 'role', 'merchant_id as merchantId'])
    .where('email', '=', email)
    .executeTakeFirstOrThrow();
  const origin = { sessionId: '', requestId: 'demo', ipAddress: '127.0.0.1' };
  return {
    ...user,
    ...origin,
    institution,
    stage: 'active',
    homeMerchantId: user.merchantId,
    outletIds: null,
  };
}

/** Even where the demo can send messages, none must go to its invented people. */
export function withoutSending({ config }: Services): Services['config'] {
  return { ...config, gateways: { ...config.gateways, email: undefined, sms: undefined } };
}

/** Leaves the inbox for what visitors send themselves. */
export async function leavingNoMessages(db: Db, work: () => Promise<void>) {
  const { last } = await db
    .selectFrom('messages')
    .select(({ fn }) => fn.max<string | null>('id').as('last'))
    .executeTakeFirstOrThrow();
  await work();
  await db
    .deleteFrom('messages')
    .where('id', '>', last ?? '0')
    .execute();
}
