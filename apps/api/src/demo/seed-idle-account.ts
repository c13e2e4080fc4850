import { ACCOUNT_RULES } from '@tajir/contracts';
import { randomUUID } from 'node:crypto';
import { createUser, digestOfPassword, hashPassword } from '../modules/identity';
import type { Services } from '../platform/services';
import { later } from '../platform/time';
import { BOOKS } from './demo-businesses';
import { merchantId } from './seed-accounts';

const EMAIL = 'accountant@books.example';
const DAYS_LEFT = 9;

/** An account that is about to freeze. It is not one of the demo's own, which never do. */
export async function seedIdleAccount({ db, now }: Services): Promise<void> {
  const seeded = db.selectFrom('users').select('id').where('email', '=', EMAIL);
  if (await seeded.executeTakeFirst()) return;

  const merchant = await merchantId(db, BOOKS).select('institution_id').executeTakeFirstOrThrow();
  const lastSeen = later(now(), { days: DAYS_LEFT - ACCOUNT_RULES.inactivityDays });
  await createUser(db, {
    institution_id: merchant.institution_id,
    merchant_id: merchant.id,
    role: 'accountant',
    email: EMAIL,
    phone: '+9647700000950',
    first_name: 'Layla',
    last_name: 'Mahdi',
    password_hash: await hashPassword(digestOfPassword(randomUUID())),
    email_verified_at: lastSeen,
    phone_verified_at: lastSeen,
    created_at: lastSeen,
    last_signed_in_at: lastSeen,
  });
}
