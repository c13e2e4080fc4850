import type { Db } from '../../../platform/database/database';
import type { RequestOrigin } from '../../../platform/http/caller';
import { Refusal } from '../../../platform/refusal';
import type { Services } from '../../../platform/services';
import { hashPassword } from '../accounts/passwords';
import { createUser } from '../accounts/store-user';
import { auditOwn, lockUser } from '../accounts/user-rows';
import { findStaffInvitation, joinStaff } from '../staff/join-staff';
import { checkLinkIsLive, hashOfToken } from '../verification/account-tokens';
import type { Acceptance } from './acceptance';

async function getTeamInvitation(services: Services, db: Db, token: string) {
  const invitation = await db
    .selectFrom('invitations')
    .innerJoin('merchants', 'merchants.id', 'invitations.merchant_id')
    .selectAll('invitations')
    .select('merchants.name as businessName')
    .where('token_hash', '=', hashOfToken(services, token))
    .forUpdate('invitations')
    .executeTakeFirstOrThrow(() => new Refusal('LINK_INVALID'));
  checkLinkIsLive(invitation.accepted_at, invitation.expires_at, services.now());
  return invitation;
}

export async function readInvitation(services: Services, token: string) {
  const { db } = services;
  return (await findStaffInvitation(services, db, token)) ?? getTeamInvitation(services, db, token);
}

/** Creates the invited account, and returns its ID. */
async function joinTeam(services: Services, trx: Db, acceptance: Acceptance) {
  const now = services.now();
  const invitation = await getTeamInvitation(services, trx, acceptance.token);
  const userId = await createUser(trx, {
    institution_id: invitation.institution_id,
    merchant_id: invitation.merchant_id,
    role: invitation.role,
    outletIds: invitation.outlet_ids,
    email: invitation.email,
    // The link came by email, which proves the address.
    email_verified_at: now,
    first_name: acceptance.firstName,
    last_name: acceptance.lastName,
    password_hash: await hashPassword(acceptance.password),
    language: acceptance.language,
    created_at: now,
  });
  if (!userId) throw new Refusal('EMAIL_TAKEN');

  await trx
    .updateTable('invitations')
    .set({ accepted_at: now })
    .where('id', '=', invitation.id)
    .execute();
  return userId;
}

export function acceptInvitation(
  services: Services,
  acceptance: Acceptance,
  origin: RequestOrigin,
) {
  return services.db.transaction().execute(async (trx) => {
    const isStaff = await findStaffInvitation(services, trx, acceptance.token);
    const join = isStaff ? joinStaff : joinTeam;
    const user = await lockUser(trx, await join(services, trx, acceptance));
    await auditOwn(trx, user, origin, 'joined');
    return { username: user.email };
  });
}
