import { MANAGER_ROLES, type FieldIssue, type MerchantSetup } from '@tajir/contracts';
import { sql } from 'kysely';
import type { Db } from '../../../platform/database/database';
import { isUuid } from '../../../platform/database/ids';
import type { Caller } from '../../../platform/http/caller';
import { visibleMerchants, visibleOutlets } from '../visibility';
import { issueAt, refuseIfAny, repeatsIn } from './field-faults';

/** Only a merchant that a feed made, and that no one owns, is free to be given to an applicant. */
export const IS_TAKEN = sql<boolean>`validated_at IS NOT NULL OR EXISTS (
  SELECT FROM users WHERE merchant_id = merchants.id AND role = 'owner' AND removed_at IS NULL
)`;

export function findMerchantByCode(db: Db, caller: Caller, code: string) {
  return visibleMerchants(db, caller)
    .select(['name as businessName', IS_TAKEN.as('isTaken')])
    .where('code', '=', code)
    .executeTakeFirst();
}

async function outletFaults(db: Db, caller: Caller, setup: MerchantSetup): Promise<FieldIssue[]> {
  const codes = setup.outlets.map(({ outletId }) => outletId);
  const pathOf = (index: number) => `outlets.${index}.outletId`;
  const taken = await visibleOutlets(db, caller)
    .select('outlets.code')
    .where('outlets.code', 'in', codes)
    .where('merchants.code', '<>', setup.merchantId)
    .execute();

  return [
    ...repeatsIn(codes, pathOf),
    ...taken.map(({ code }) => issueAt(pathOf(codes.indexOf(code)), 'outletTaken')),
  ];
}

/** Families are one level deep. */
export function findMainMerchant(db: Db, caller: Caller, code: string) {
  return visibleMerchants(db, caller)
    .select('id')
    .where('code', '=', code)
    .where('validated_at', 'is not', null)
    .where('parent_id', 'is', null)
    .executeTakeFirst();
}

export async function isManager(db: Db, { institution }: Caller, userId: string): Promise<boolean> {
  const query = db
    .selectFrom('users')
    .select('id')
    .where('id', '=', userId)
    .where('institution_id', '=', institution.id)
    .where('role', 'in', MANAGER_ROLES)
    .where('removed_at', 'is', null);
  return isUuid(userId) && (await query.executeTakeFirst()) !== undefined;
}

/** Refuses a setup that clashes with the institution's records; else gives a SUB's MAIN merchant. */
export async function checkSetup(db: Db, caller: Caller, setup: MerchantSetup) {
  const issues = await outletFaults(db, caller, setup);

  const existing = await findMerchantByCode(db, caller, setup.merchantId);
  if (existing?.isTaken) issues.push(issueAt('merchantId', 'merchantTaken'));

  const isSub = setup.merchantType === 'SUB';
  const main = isSub ? await findMainMerchant(db, caller, setup.mainMerchantId ?? '') : undefined;
  if (isSub && !main) issues.push(issueAt('mainMerchantId', 'notAMainMerchant'));

  if (setup.relationManagerId && !(await isManager(db, caller, setup.relationManagerId))) {
    issues.push(issueAt('relationManagerId', 'notAManager'));
  }
  refuseIfAny(issues);
  return { parentId: main?.id ?? null };
}
