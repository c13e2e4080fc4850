import { ACCOUNT_RULES, type Institution, type Role } from '@tajir/contracts';
import type { Language } from '@tajir/domain';
import type { Db } from '../../../platform/database/database';
import { enforceLimit } from '../../../platform/rate-limit';
import { Refusal } from '../../../platform/refusal';
import type { Services } from '../../../platform/services';
import { later } from '../../../platform/time';
import { translatorFor } from '../../../platform/translate';
import { queueEmail } from '../../notifications';
import { isEmailTaken } from '../accounts/taken-addresses';
import { getInstitutionById } from '../institutions';
import { hashOfToken, newLinkToken } from '../verification/account-tokens';
import { dailyMessageLimit } from '../verification/message-limits';

interface NewInvitation {
  institution: Institution;
  merchant: { id: string; name: string };
  email: string;
  role: Role;
  /** Internal IDs. Without them, every outlet. */
  outletIds?: string[] | null;
  language: Language;
  /** A user's ID. */
  invitedBy: string;
}

function emailOf({ institution, merchant, role, language }: NewInvitation, url: string) {
  const t = translatorFor(language);
  const names = { institution: institution.name, business: merchant.name };
  return {
    subject: t('accountMessages.invitation.subject', names),
    paragraphs: [t('accountMessages.invitation.body', { ...names, role: t(`auth.roles.${role}`) })],
    action: { label: t('accountMessages.invitation.action'), url },
    note: t('accountMessages.invitation.note'),
  };
}

/** Emails an invitation, in place of the merchant's earlier one to that address. Returns its ID. */
export async function inviteUser(services: Services, trx: Db, invitation: NewInvitation) {
  const { institution, merchant, email, language } = invitation;
  if (await isEmailTaken(trx, email)) throw new Refusal('EMAIL_TAKEN');
  await enforceLimit(trx, services.now(), dailyMessageLimit(email), 'TOO_MANY_MESSAGES');

  const token = newLinkToken();
  const expiresAt = later(services.now(), { days: ACCOUNT_RULES.invitationDays });
  const offer = {
    role: invitation.role,
    outlet_ids: invitation.outletIds ?? null,
    language,
    token_hash: hashOfToken(services, token),
    invited_by: invitation.invitedBy,
    expires_at: expiresAt,
  };
  const { id } = await trx
    .insertInto('invitations')
    .values({ institution_id: institution.id, merchant_id: merchant.id, email, ...offer })
    .onConflict((conflict) =>
      conflict
        .columns(['merchant_id', 'email'])
        .where('accepted_at', 'is', null)
        .doUpdateSet(offer),
    )
    .returning('id')
    .executeTakeFirstOrThrow();

  const url = `${services.appUrls.merchant}/#/accept-invitation?token=${token}`;
  await queueEmail(services, trx, {
    institution,
    to: email,
    language,
    expiresAt,
    ...emailOf(invitation, url),
  });
  return id;
}

/** An invited owner has nobody on the team to ask for a new link, so "forgot password" sends it. */
export async function renewOwnerInvitations(services: Services, trx: Db, email: string) {
  if (await isEmailTaken(trx, email)) return;
  const open = await trx
    .selectFrom('invitations')
    .innerJoin('merchants', 'merchants.id', 'invitations.merchant_id')
    .selectAll('invitations')
    .select('merchants.name')
    .where('email', '=', email)
    .where('role', '=', 'owner')
    .where('accepted_at', 'is', null)
    .execute();

  for (const row of open) {
    await inviteUser(services, trx, {
      institution: await getInstitutionById(trx, row.institution_id),
      merchant: { id: row.merchant_id, name: row.name },
      email,
      role: row.role,
      language: row.language,
      invitedBy: row.invited_by,
    });
  }
}
