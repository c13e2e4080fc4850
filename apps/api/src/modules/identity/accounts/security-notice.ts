import type { Db } from '../../../platform/database/database';
import type { RequestOrigin } from '../../../platform/http/caller';
import type { Services } from '../../../platform/services';
import { translatorFor } from '../../../platform/translate';
import { queueEmail } from '../../notifications';
import { institutionOf } from '../institutions';
import { auditOwn, type UserRow } from './user-rows';

const AUDITED_AS = {
  passwordChanged: 'password_changed',
  twoStepOn: 'two_step_turned_on',
  twoStepOff: 'two_step_turned_off',
} as const;

/** Tells someone of a change to how they sign in, in case it was not their own wish. */
export async function sendSecurityNotice(
  services: Services,
  trx: Db,
  user: UserRow,
  change: keyof typeof AUDITED_AS | 'twoStepReset',
): Promise<void> {
  const t = translatorFor(user.language);
  const institution = await institutionOf(trx, user);

  await queueEmail(services, trx, {
    institution,
    to: user.email,
    language: user.language,
    subject: t(`accountMessages.notice.${change}`),
    paragraphs: [
      t('accountMessages.notice.body', { institution: institution.name, email: user.email }),
      t('accountMessages.notice.note'),
    ],
  });
}

/** Audits a change that users made to how they sign in, and tells them of it. */
export async function reportSecurityChange(
  services: Services,
  trx: Db,
  { user, origin }: { user: UserRow; origin: RequestOrigin },
  change: keyof typeof AUDITED_AS,
): Promise<void> {
  await auditOwn(trx, user, origin, AUDITED_AS[change]);
  await sendSecurityNotice(services, trx, user, change);
}
