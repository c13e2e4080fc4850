import { ACCOUNT_RULES, type Role } from '@tajir/contracts';
import type { Language } from '@tajir/domain';
import type { Db } from '../../../platform/database/database';
import type { Caller } from '../../../platform/http/caller';
import { enforceLimit } from '../../../platform/rate-limit';
import { Refusal } from '../../../platform/refusal';
import type { Services } from '../../../platform/services';
import { later } from '../../../platform/time';
import { translatorFor } from '../../../platform/translate';
import { recordAudit } from '../../audit';
import { queueEmail } from '../../notifications';
import { createUser } from '../accounts/store-user';
import { takenRefusal } from '../accounts/taken-addresses';
import { lockUser, type UserRow } from '../accounts/user-rows';
import { institutionOf } from '../institutions';
import { newLinkToken, storeToken } from '../verification/account-tokens';
import { dailyMessageLimit } from '../verification/message-limits';

export interface StaffDetails {
  userType: Role;
  firstName: string;
  lastName: string;
  email: string;
  /** In E.164. */
  phone: string | null;
}

/** Emails a link to the back office, in place of any earlier one. */
export async function sendStaffInvitation(services: Services, trx: Db, user: UserRow) {
  if (user.password_hash) throw new Refusal('ALREADY_JOINED');
  await enforceLimit(trx, services.now(), dailyMessageLimit(user.email), 'TOO_MANY_MESSAGES');

  const token = newLinkToken();
  const expiresAt = later(services.now(), { days: ACCOUNT_RULES.invitationDays });
  await storeToken(services, trx, { userId: user.id, purpose: 'invitation', token, expiresAt });

  const t = translatorFor(user.language);
  const institution = await institutionOf(trx, user);
  const role = t(`auth.roles.${user.role}`);
  await queueEmail(services, trx, {
    institution,
    to: user.email,
    language: user.language,
    expiresAt,
    subject: t('accountMessages.invitation.subject', { business: institution.name }),
    paragraphs: [
      t('accountMessages.invitation.staffBody', { institution: institution.name, role }),
    ],
    action: {
      label: t('accountMessages.invitation.action'),
      url: `${services.appUrls['back-office']}/#/accept-invitation?token=${token}`,
    },
    note: t('accountMessages.invitation.note'),
  });
}

/** Creates an account that has no password until its invitation is accepted. Returns its ID. */
export function inviteStaff(
  services: Services,
  caller: Caller,
  details: StaffDetails,
  language: Language,
): Promise<string> {
  return services.db.transaction().execute(async (trx) => {
    const id = await createUser(trx, {
      institution_id: caller.institution.id,
      role: details.userType,
      first_name: details.firstName,
      last_name: details.lastName,
      email: details.email,
      phone: details.phone,
      language,
      created_at: services.now(),
    });
    if (!id) throw await takenRefusal(trx, details.email);

    await sendStaffInvitation(services, trx, await lockUser(trx, id));
    await recordAudit(trx, {
      action: 'user.invited',
      actor: caller,
      institutionId: caller.institution.id,
      subjectId: id,
      details: { after: details },
    });
    return id;
  });
}
