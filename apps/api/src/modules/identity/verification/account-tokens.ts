import { createHmac, randomBytes } from 'node:crypto';
import type { Db } from '../../../platform/database/database';
import type { TokenPurpose } from '../../../platform/database/tables/identity-tables';
import { Refusal } from '../../../platform/refusal';
import type { Services } from '../../../platform/services';
import { lockUser, type UserRow } from '../accounts/user-rows';

export const newLinkToken = () => randomBytes(32).toString('base64url');

/** Keyed, since a plain hash of six digits is undone by trying them all. */
export const hashOfToken = ({ secrets }: Services, token: string) =>
  createHmac('sha256', secrets.keyFor('account-token')).update(token).digest('hex');

interface NewToken {
  userId: string;
  purpose: TokenPurpose;
  token: string;
  expiresAt: Date;
}

/** Replaces the user's earlier token of that purpose: only the newest works. */
export async function storeToken(services: Services, trx: Db, token: NewToken): Promise<void> {
  const values = {
    token_hash: hashOfToken(services, token.token),
    expires_at: token.expiresAt,
    used_at: null,
  };
  await trx
    .insertInto('account_tokens')
    .values({ user_id: token.userId, purpose: token.purpose, ...values })
    .onConflict((conflict) => conflict.columns(['user_id', 'purpose']).doUpdateSet(values))
    .execute();
}

export async function markUsed(trx: Db, tokenHash: string, now: Date): Promise<void> {
  await trx
    .updateTable('account_tokens')
    .set({ used_at: now })
    .where('token_hash', '=', tokenHash)
    .execute();
}

export function checkLinkIsLive(usedAt: Date | null, expiresAt: Date, now: Date): void {
  if (usedAt) throw new Refusal('LINK_USED');
  if (expiresAt <= now) throw new Refusal('LINK_EXPIRED');
}

/** Uses a link's token up and returns its user, locked. A later refusal in `trx` gives it back. */
export async function spendLinkToken(
  services: Services,
  trx: Db,
  purpose: TokenPurpose,
  token: string,
): Promise<UserRow> {
  const read = () =>
    trx
      .selectFrom('account_tokens')
      .selectAll()
      .where('token_hash', '=', hashOfToken(services, token))
      .where('purpose', '=', purpose)
      .executeTakeFirstOrThrow(() => new Refusal('LINK_INVALID'));

  const user = await lockUser(trx, (await read()).user_id);
  if (user.removed_at) throw new Refusal('ACCOUNT_REMOVED');
  if (user.blocked_at) throw new Refusal('ACCOUNT_BLOCKED');

  // Read again, since another call may have spent it while this one waited for the lock.
  const stored = await read();
  checkLinkIsLive(stored.used_at, stored.expires_at, services.now());
  await markUsed(trx, stored.token_hash, services.now());
  return user;
}
