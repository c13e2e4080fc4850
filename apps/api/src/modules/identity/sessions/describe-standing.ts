import { sql } from 'kysely';
import type { Db } from '../../../platform/database/database';
import type { getLiveSession } from './live-session';

type LiveSession = Awaited<ReturnType<typeof getLiveSession>>;

/** That of the selected merchant or, until there is one, that in the user's application. */
function businessEmailOf(db: Db, { user_id, selected_merchant_id }: LiveSession) {
  const ofMerchant = db
    .selectFrom('merchants')
    .select('business_email as email')
    .where('id', '=', selected_merchant_id);
  const ofApplication = db
    .selectFrom('applications')
    .select(sql<string>`profile ->> 'businessEmail'`.as('email'))
    .where('applicant_id', '=', user_id);
  return selected_merchant_id ? ofMerchant.executeTakeFirst() : ofApplication.executeTakeFirst();
}

/** A relationship manager comes before a representative. */
function relationManagerOf(db: Db, merchantId: string) {
  return db
    .selectFrom('merchant_assignments')
    .innerJoin('users', 'users.id', 'merchant_assignments.user_id')
    .select(['users.id', 'first_name as firstName', 'last_name as lastName', 'email', 'phone'])
    .where('merchant_assignments.merchant_id', '=', merchantId)
    .where('users.removed_at', 'is', null)
    .where('users.blocked_at', 'is', null)
    .orderBy((user) => user('users.role', '=', 'relationship_manager'), 'desc')
    .orderBy('users.email')
    .executeTakeFirst();
}

/** Where the user's business stands with the bank. */
export async function describeStanding(db: Db, session: LiveSession) {
  const merchantId = session.selected_merchant_id;
  const business = await businessEmailOf(db, session);
  // Only validation gives a user a merchant.
  const validated = merchantId !== null;

  return {
    businessEmail: business?.email || null,
    approved: validated || session.application_status === 'APPROVED',
    validated,
    blocked: (session.blocked_at ?? session.merchant_blocked_at) !== null,
    relationManager: validated ? ((await relationManagerOf(db, merchantId)) ?? null) : null,
  };
}
