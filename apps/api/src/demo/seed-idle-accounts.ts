import { ACCOUNT_RULES } from '@tajir/contracts';
import { randomUUID } from 'node:crypto';
import { createUser, digestOfPassword, hashPassword } from '../modules/identity';
import type { Services } from '../platform/services';
import { later } from '../platform/time';
import { BOOKS } from './demo-businesses';
import { merchantId } from './seed-accounts';

const IDLE_ACCOUNTS = [
  {
    role: 'accountant',
    first_name: 'Layla',
    last_name: 'Mahdi',
    phone: '+9647700000950',
    daysLeft: 9,
  },
  {
    role: 'cashier',
    first_name: 'Sami',
    last_name: 'Yaseen',
    phone: '+9647700000951',
    daysLeft: -12,
  },
] as const;

/** One account about to freeze, and one frozen. They are not the demo's own, which never do. */
export async function seedIdleAccounts({ db, now }: Services): Promise<void> {
  const merchant = await merchantId(db, BOOKS).select('institution_id').executeTakeFirstOrThrow();

  for (const { daysLeft, ...person } of IDLE_ACCOUNTS) {
    const email = `${person.role}@books.example`;
    const seeded = db.selectFrom('users').select('id').where('email', '=', email);
    if (await seeded.executeTakeFirst()) continue;

    const freezesAt = later(now(), { days: daysLeft });
    const lastSeen = later(freezesAt, { days: -ACCOUNT_RULES.inactivityDays });
    await createUser(db, {
      ...person,
      institution_id: merchant.institution_id,
      merchant_id: merchant.id,
      email,
      password_hash: await hashPassword(digestOfPassword(randomUUID())),
      email_verified_at: lastSeen,
      phone_verified_at: lastSeen,
      created_at: lastSeen,
      last_signed_in_at: lastSeen,
      frozen_at: daysLeft < 0 ? freezesAt : null,
    });
  }
}
