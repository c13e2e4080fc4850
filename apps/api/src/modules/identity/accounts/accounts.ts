import { applicationOf, type Role, type Stage } from '@tajir/contracts';
import { sql, type InferResult } from 'kysely';
import type { Config } from '../../../platform/config';
import type { Db } from '../../../platform/database/database';
import { Refusal } from '../../../platform/refusal';

const APPLICATION_STATUS = sql<string | null>`(
  SELECT status FROM applications WHERE applicant_id = users.id AND users.merchant_id IS NULL
)`;

/** Users, with all that decides whether they may be signed in, and how far they have come. */
export const accounts = (db: Db) =>
  db
    .selectFrom('users')
    .leftJoin('merchants', 'merchants.id', 'users.merchant_id')
    .select([
      'users.id as user_id',
      'users.email',
      'users.role',
      'users.merchant_id',
      'users.is_outlet_limited',
      'users.email_verified_at',
      'users.phone_verified_at',
      'users.two_step_since',
      'users.blocked_at',
      'users.frozen_at',
      'users.removed_at',
      'merchants.blocked_at as merchant_blocked_at',
      APPLICATION_STATUS.as('application_status'),
    ]);

type Account = InferResult<ReturnType<typeof accounts>>[number];

export function checkAccountIsOpen(account: Account): void {
  if (account.removed_at) throw new Refusal('ACCOUNT_REMOVED');
  if (account.blocked_at || account.merchant_blocked_at) throw new Refusal('ACCOUNT_BLOCKED');
  if (account.frozen_at) throw new Refusal('ACCOUNT_FROZEN');
}

export function isTwoStepRequired({ mode }: Config, role: Role): boolean {
  return mode === 'serve' && applicationOf(role) === 'back-office';
}

export function stageOf(config: Config, account: Account): Stage {
  if (isTwoStepRequired(config, account.role) && !account.two_step_since) return 'setUpTwoStep';

  const isApplicant = applicationOf(account.role) === 'merchant' && !account.merchant_id;
  if (!isApplicant) return 'active';
  if (!account.email_verified_at) return 'verifyEmail';
  if (!account.phone_verified_at) return 'verifyPhone';
  if (account.application_status === 'REJECTED') return 'rejected';
  return (account.application_status ?? 'DRAFT') === 'DRAFT' ? 'completeProfile' : 'pending';
}
