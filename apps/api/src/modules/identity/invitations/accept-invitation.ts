import type { Language } from '@tajir/domain';
import type { Db } from '../../../platform/database/database';
import type { RequestOrigin } from '../../../platform/http/caller';
import { Refusal } from '../../../platform/refusal';
import type { Services } from '../../../platform/services';
import { hashPassword } from '../accounts/passwords';
import { createUser } from '../accounts/store-user';
import { auditOwn, lockUser } from '../accounts/user-rows';
import { checkLinkIsLive, hashOfToken } from '../verification/account-tokens';

export async function getOpenInvitation(services: Services, db: Db, token: string) {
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

interface Acceptance {
  token: string;
  firstName: string;
  lastName: string;
  password: string;
}

export function acceptInvitation(
  services: Services,
  acceptance: Acceptance,
  { origin, language }: { origin: RequestOrigin; language: Language },
): Promise<{ username: string }> {
  const now = services.now();

  return services.db.transaction().execute(async (trx) => {
    const invitation = await getOpenInvitation(services, trx, acceptance.token);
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
      language,
      created_at: now,
    });
    if (!userId) throw new Refusal('EMAIL_TAKEN');

    await trx
      .updateTable('invitations')
      .set({ accepted_at: now })
      .where('id', '=', invitation.id)
      .execute();
    await auditOwn(trx, await lockUser(trx, userId), origin, 'joined');
    return { username: invitation.email };
  });
}
