import type { Db } from '../../../platform/database/database';
import type { Services } from '../../../platform/services';
import { UNLOCKED } from '../accounts/attempts';
import { hashPassword } from '../accounts/passwords';
import { renameUser } from '../accounts/store-user';
import { updateUser } from '../accounts/user-rows';
import type { Acceptance } from '../invitations/acceptance';
import { checkLinkIsLive, hashOfToken, spendLinkToken } from '../verification/account-tokens';

/** What a token offers, if it invites a member of staff. */
export async function findStaffInvitation(services: Services, db: Db, token: string) {
  const invitation = await db
    .selectFrom('account_tokens')
    .innerJoin('users', 'users.id', 'account_tokens.user_id')
    .innerJoin('institutions', 'institutions.id', 'users.institution_id')
    .select(['email', 'role', 'first_name as firstName', 'last_name as lastName'])
    .select(['institutions.name as businessName', 'used_at', 'expires_at'])
    .where('token_hash', '=', hashOfToken(services, token))
    .where('purpose', '=', 'invitation')
    .where('removed_at', 'is', null)
    .where('blocked_at', 'is', null)
    .executeTakeFirst();
  if (invitation) checkLinkIsLive(invitation.used_at, invitation.expires_at, services.now());
  return invitation;
}

/** Gives the invited account its password, and returns its ID. */
export async function joinStaff(services: Services, trx: Db, acceptance: Acceptance) {
  const { id } = await spendLinkToken(services, trx, 'invitation', acceptance.token);
  await renameUser(trx, id, acceptance.firstName, acceptance.lastName);
  await updateUser(trx, id, {
    ...UNLOCKED,
    password_hash: await hashPassword(acceptance.password),
    language: acceptance.language,
    email_verified_at: services.now(),
    // The wait for the invitee is not inactivity.
    reactivated_at: services.now(),
  });
  return id;
}
