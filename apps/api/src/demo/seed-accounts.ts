import { createUser, digestOfPassword, hashPassword } from '../modules/identity';
import { anchorMerchants } from '../modules/merchants';
import { searchTextOf } from '../platform/database/conditions';
import type { Db } from '../platform/database/database';
import { idsOf } from '../platform/database/ids';
import { OperatorError } from '../platform/operator-error';
import type { Services } from '../platform/services';
import { later } from '../platform/time';
import { DEMO_ACCOUNTS, DEMO_PASSWORD, type DemoAccount } from './demo-accounts';
import { DEMO_INSTITUTIONS, DEMO_MERCHANTS, type DemoMerchant } from './demo-businesses';
import { mountainLogo } from './mountain-logo';

/** Older than the demo's oldest transaction. */
const ACCOUNT_AGE_DAYS = 500;
const MINUTES_BETWEEN_SIGN_INS = 197;

export async function holdsDemo(db: Db): Promise<boolean> {
  const demoUser = db.selectFrom('users').select('id').where('is_demo', '=', true).limit(1);
  return (await demoUser.executeTakeFirst()) !== undefined;
}

/** The demo's password is public, so it must never be added to a bank's own database. */
export async function refuseRealData(db: Db): Promise<void> {
  const anyInstitution = await db.selectFrom('institutions').select('id').executeTakeFirst();
  if (anyInstitution && !(await holdsDemo(db))) {
    throw new OperatorError('This database holds data that is not the demo. Use an empty one.');
  }
}

const institutionId = (trx: Db, code: string) =>
  trx.selectFrom('institutions').select('id').where('code', '=', code);

export const merchantId = (trx: Db, { institution, code }: DemoMerchant) =>
  trx
    .selectFrom('merchants')
    .select('id')
    .where('institution_id', '=', institutionId(trx, institution))
    .where('code', '=', code);

async function seedMerchant(trx: Db, merchant: DemoMerchant, now: Date) {
  const institution = await institutionId(trx, merchant.institution).executeTakeFirstOrThrow();
  const main = merchant.main && (await merchantId(trx, merchant.main).executeTakeFirstOrThrow());
  const named = ({ code, name }: { code: string; name: string }) => ({
    institution_id: institution.id,
    code,
    name,
    search_text: searchTextOf(code, name),
  });

  const { id } = await trx
    .insertInto('merchants')
    .values({
      eligible_currencies: ['IQD'],
      is_pos_enabled: true,
      validated_at: now,
      parent_id: main?.id,
      ...merchant.setup,
      ...named(merchant),
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  await anchorMerchants(trx, [{ id }]);
  await trx
    .insertInto('outlets')
    .values(merchant.outlets.map((outlet) => ({ ...named(outlet), merchant_id: id })))
    .execute();
}

async function seedAccount(
  trx: Db,
  account: DemoAccount,
  index: number,
  passwordHash: string,
  now: Date,
) {
  const institution =
    account.institution && (await institutionId(trx, account.institution).executeTakeFirst());
  const merchant = account.merchant && (await merchantId(trx, account.merchant).executeTakeFirst());
  const outlets =
    merchant &&
    account.outletCodes &&
    (await trx
      .selectFrom('outlets')
      .select('id')
      .where('merchant_id', '=', merchant.id)
      .where('code', 'in', account.outletCodes)
      .execute());

  const joinedAt = later(now, { days: index - ACCOUNT_AGE_DAYS });
  const userId = await createUser(trx, {
    institution_id: institution?.id,
    merchant_id: merchant?.id,
    role: account.role,
    email: account.email,
    phone: `+96477000009${String(index + 1).padStart(2, '0')}`,
    first_name: account.name[0],
    last_name: account.name[1],
    password_hash: passwordHash,
    email_verified_at: joinedAt,
    phone_verified_at: joinedAt,
    created_at: joinedAt,
    last_signed_in_at: later(now, { minutes: -(index + 1) * MINUTES_BETWEEN_SIGN_INS }),
    is_demo: true,
    outletIds: outlets && idsOf(outlets),
  });
  if (!userId) throw new Error(`Two demo accounts share ${account.email}`);

  for (const assigned of account.assignedMerchants ?? []) {
    const { id } = await merchantId(trx, assigned).executeTakeFirstOrThrow();
    await trx
      .insertInto('merchant_assignments')
      .values({ user_id: userId, merchant_id: id })
      .execute();
  }
}

/** Creates the demo's institutions, merchants and users, unless they are there. */
export async function seedAccounts(services: Services): Promise<void> {
  await refuseRealData(services.db);
  if (await holdsDemo(services.db)) return;

  const passwordHash = await hashPassword(digestOfPassword(DEMO_PASSWORD));
  await services.db.transaction().execute(async (trx) => {
    const institutions = Object.entries(DEMO_INSTITUTIONS).map(([code, rest]) => ({
      code,
      ...rest,
      logo_url: code === 'OTHER' ? mountainLogo() : null,
    }));
    await trx.insertInto('institutions').values(institutions).execute();

    for (const merchant of DEMO_MERCHANTS) await seedMerchant(trx, merchant, services.now());
    for (const [index, account] of DEMO_ACCOUNTS.entries()) {
      await seedAccount(trx, account, index, passwordHash, services.now());
    }
  });
}
