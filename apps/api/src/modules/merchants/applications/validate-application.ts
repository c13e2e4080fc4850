import type { MerchantSetup } from '@tajir/contracts';
import { notFound, Refusal } from '../../../platform/refusal';
import { inviteUser } from '../../identity';
import { notifyMerchant } from '../../notifications';
import { anchorMerchants } from '../anchor-merchants';
import { copyDocuments } from '../records/documents';
import { recordEvent } from './application-history';
import { awaitsOwner } from './application-rows';
import { checkSetup } from './check-setup';
import { requireNoRejectedDocument } from './decisions';
import { updateApplication, type LockedApplication } from './locked-application';
import { lockInstitution, setupColumns, storeOutlets } from './store-setup';
import { tellApplicant } from './tell-applicant';

/** Creates the merchant, or completes the one that a feed made. */
async function storeMerchant(
  { services, trx, row }: LockedApplication,
  setup: MerchantSetup,
  parentId: string | null,
) {
  const { profile } = row;
  const values = {
    ...setupColumns(setup, profile.businessName, services.now()),
    business_type: profile.businessType,
    business_industry: profile.businessIndustry,
    business_email: profile.businessEmail,
    business_phone: profile.businessPhoneNumber,
    first_name: profile.firstName,
    father_name: profile.fatherName,
    last_name: profile.lastName,
    parent_id: parentId,
  };

  const merchant = await trx
    .insertInto('merchants')
    .values({ ...values, institution_id: row.institution_id, code: setup.merchantId })
    .onConflict((conflict) => conflict.columns(['institution_id', 'code']).doUpdateSet(values))
    .returning('id')
    .executeTakeFirstOrThrow();
  await anchorMerchants(trx, [merchant]);
  return merchant;
}

/** Also sent again by hand, since an invitation expires and the merchant has no one else to send it. */
export async function inviteOwner(locked: LockedApplication): Promise<void> {
  const { services, caller, trx, row } = locked;
  if (!row.merchant_id || !(await awaitsOwner(trx, row))) throw new Refusal('NO_OWNER_TO_INVITE');

  const { email, language, businessName } = row.profile;
  await inviteUser(services, trx, {
    institution: caller.institution,
    merchant: { id: row.merchant_id, name: businessName },
    email,
    role: 'owner',
    language,
    invitedBy: caller.userId,
  });
  await recordEvent(locked, 'ownerInvited');
}

async function admitApplicant({ trx, row }: LockedApplication) {
  // The applicant may have removed their account since the application was found.
  await trx
    .updateTable('users')
    .set({ merchant_id: row.merchant_id })
    .where('id', '=', row.applicant_id)
    .where('removed_at', 'is', null)
    .returning('id')
    .executeTakeFirstOrThrow(notFound);
}

export async function validateApplication(
  locked: LockedApplication,
  setup: MerchantSetup,
): Promise<void> {
  const { caller, trx, row } = locked;
  if (row.status !== 'APPROVED') throw new Refusal('APPLICATION_NOT_APPROVED');
  const { needsSecondAdmin } = await lockInstitution(trx, row.institution_id);
  if (needsSecondAdmin && row.approved_by === caller.userId) {
    throw new Refusal('SECOND_ADMIN_REQUIRED');
  }
  await requireNoRejectedDocument(locked);
  const { parentId } = await checkSetup(trx, caller, setup);

  const merchant = await storeMerchant(locked, setup, parentId);
  await storeOutlets(trx, row.institution_id, [{ id: merchant.id, setup }]);
  await copyDocuments(trx, row.id, merchant.id);
  if (setup.relationManagerId) {
    await trx
      .insertInto('merchant_assignments')
      .values({ user_id: setup.relationManagerId, merchant_id: merchant.id })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }

  await updateApplication(locked, {
    status: 'VALIDATED',
    validated_by: caller.userId,
    merchant_id: merchant.id,
    setup: JSON.stringify({ ...setup, mainMerchantId: parentId && setup.mainMerchantId }),
  });
  await recordEvent(locked, 'validated', { after: setup });
  await tellApplicant(locked, 'validated');
  await notifyMerchant(trx, {
    kind: 'applicationApproved',
    values: { number: row.number },
    institutionId: row.institution_id,
    merchantId: merchant.id,
    outletId: null,
    path: null,
    at: locked.services.now(),
  });
  await (row.applicant_id ? admitApplicant(locked) : inviteOwner(locked));
}
