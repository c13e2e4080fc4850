import { roleMay, type MerchantDetail } from '@tajir/contracts';
import { sql } from 'kysely';
import { gatewayOf } from '../../identity';
import { visibleApplications } from '../applications/application-rows';
import { visibleMerchants } from '../visibility';
import { ownerInvitationsOf, ownersOf } from './change-owner';
import { listDocuments } from './documents';
import { toMerchantRecord } from './merchant-rows';
import type { OpenMerchant } from './open-merchant';

function relativesOf({ db, caller, row }: OpenMerchant) {
  return visibleMerchants(db, caller)
    .select(['id', 'code as merchantId', 'name as businessName'])
    .select(sql.lit(row.parent_id ? ('MAIN' as const) : ('SUB' as const)).as('merchantType'))
    .where((merchant) => merchant('parent_id', '=', row.id).or('id', '=', row.parent_id))
    .orderBy('code')
    .execute();
}

const CLOSED_FILE = {
  blockReason: null,
  approvedBy: null,
  validatedBy: null,
  application: null,
  filesInfo: [],
};

/** What the bank keeps about the merchant for its own staff. */
async function bankFileOf(merchant: OpenMerchant) {
  const { db, caller, row } = merchant;
  if (!roleMay(caller.role, 'merchants:oversee')) return CLOSED_FILE;

  const deciders = await db
    .selectFrom('applications')
    .leftJoin('users as approver', 'approver.id', 'applications.approved_by')
    .leftJoin('users as validator', 'validator.id', 'applications.validated_by')
    .select(['approver.email as approvedBy', 'validator.email as validatedBy'])
    .where('applications.merchant_id', '=', row.id)
    .executeTakeFirst();
  const application = await visibleApplications(db, caller)
    .where('applications.merchant_id', '=', row.id)
    .executeTakeFirst();

  return {
    ...CLOSED_FILE,
    ...deciders,
    blockReason: row.block_reason,
    application: application ?? null,
    filesInfo: await listDocuments(merchant),
  };
}

export async function describeMerchant(merchant: OpenMerchant): Promise<MerchantDetail> {
  const { services, db, row } = merchant;
  const [owner] = await ownersOf(merchant);
  const [invited] = await ownerInvitationsOf(merchant);

  return {
    ...toMerchantRecord(row),
    ...(await bankFileOf(merchant)),
    relatedMerchants: await relativesOf(merchant),
    owner: owner
      ? { name: `${owner.first_name} ${owner.last_name}`, email: owner.email, phone: owner.phone }
      : null,
    invitedOwner: invited
      ? { email: invited.email, isExpired: invited.expires_at <= services.now() }
      : null,
    iban: row.iban,
    gateway: (await gatewayOf(services, db, row.id))?.name ?? null,
    blockedAt: row.blocked_at?.toISOString() ?? null,
  };
}
