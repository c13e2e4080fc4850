import type { SignUpRequest } from '@tajir/contracts';
import type { Language } from '@tajir/domain';
import type { RequestOrigin } from '../../../platform/http/caller';
import { enforceLimit } from '../../../platform/rate-limit';
import type { Services } from '../../../platform/services';
import { parsePhone } from '../accounts/parse-phone';
import { hashPassword } from '../accounts/passwords';
import { createUser } from '../accounts/store-user';
import { takenRefusal } from '../accounts/taken-addresses';
import { auditOwn, lockUser } from '../accounts/user-rows';
import { getDefaultInstitution } from '../institutions';
import { describeSession } from '../sessions/describe-session';
import { startSession } from '../sessions/start-session';
import { dailyMessageLimit } from './message-limits';
import { sendLink } from './send-link';

export async function signUp(
  services: Services,
  request: SignUpRequest,
  { origin, language }: { origin: RequestOrigin; language: Language },
) {
  const { email, device } = request;
  const institution = await getDefaultInstitution(services, request.fiCode);
  const phone = parsePhone(request.phoneNbr, institution, 'phoneNbr');
  const passwordHash = await hashPassword(request.password);

  const { sessionId, tokens } = await services.db.transaction().execute(async (trx) => {
    const userId = await createUser(trx, {
      institution_id: institution.id,
      role: 'owner',
      email,
      phone,
      language,
      // The profile supplies the names.
      first_name: '',
      last_name: '',
      password_hash: passwordHash,
      created_at: services.now(),
    });
    if (!userId) throw await takenRefusal(trx, email);
    // Otherwise signing up and removing the account, over and over, would flood an address.
    await enforceLimit(trx, services.now(), dailyMessageLimit(email), 'TOO_MANY_MESSAGES');

    const user = await lockUser(trx, userId);
    await auditOwn(trx, user, origin, 'signed_up');
    await sendLink(services, trx, user, 'verify_email');
    return startSession(services, trx, {
      user,
      institutionId: institution.id,
      application: 'merchant',
      device,
      isOnboardingOnly: true,
      origin,
    });
  });

  return { ...tokens, ...(await describeSession(services, sessionId)) };
}
