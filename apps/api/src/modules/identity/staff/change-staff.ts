import type { Db } from '../../../platform/database/database';
import type { Caller } from '../../../platform/http/caller';
import type { Services } from '../../../platform/services';
import { changesBetween, recordAudit } from '../../audit';
import { renameUser } from '../accounts/store-user';
import { refuseTaken } from '../accounts/taken-addresses';
import { lockUser, updateUser, type UserRow } from '../accounts/user-rows';
import { endSessionsOf } from '../sessions/live-session';
import { sendStaffInvitation, type StaffDetails } from './invite-staff';

/** A new address has to be proved, so the account is shut until its invitation is accepted. */
async function moveToEmail(services: Services, trx: Db, id: string, email: string) {
  await updateUser(trx, id, { email, email_verified_at: null, password_hash: null }).catch(
    refuseTaken('EMAIL_TAKEN'),
  );
  await endSessionsOf(trx, id, services.now());
  await trx.deleteFrom('account_tokens').where('user_id', '=', id).execute();
  await sendStaffInvitation(services, trx, await lockUser(trx, id));
}

/** Changes a member of staff whose row `trx` holds. */
export async function changeStaff(
  services: Services,
  trx: Db,
  { caller, user }: { caller: Caller; user: UserRow },
  change: Partial<StaffDetails>,
): Promise<void> {
  const before: StaffDetails = {
    userType: user.role,
    firstName: user.first_name,
    lastName: user.last_name,
    email: user.email,
    phone: user.phone,
  };
  const details = changesBetween(before, change);
  if (!details) return;
  const { userType, firstName, lastName, email, phone } = { ...before, ...details.after };

  await renameUser(trx, user.id, firstName, lastName);
  await updateUser(trx, user.id, {
    role: userType,
    ...(phone !== user.phone && { phone, phone_verified_at: null }),
  }).catch(refuseTaken('PHONE_TAKEN'));
  if (email !== user.email) await moveToEmail(services, trx, user.id, email);

  await recordAudit(trx, {
    action: 'user.changed',
    actor: caller,
    institutionId: user.institution_id,
    subjectId: user.id,
    details,
  });
}
