import { spellDay } from '@tajir/domain';
import { translatorFor, type Translate } from '../../../platform/translate';
import { queueEmail, queueSms } from '../../notifications';
import { documentsOf } from './application-rows';
import { ownerContactOf } from './drafts';
import type { LockedApplication } from './locked-application';

type News = 'received' | 'approved' | 'rejected' | 'validated';

async function whatToMend({ trx, row }: LockedApplication, t: Translate): Promise<string[]> {
  const documents = await documentsOf(trx, row.id);
  const rejected = documents
    .filter(({ verdict }) => verdict === 'REJECTED')
    .map(({ kind, verdictNote }) => {
      const document = t(`applicationWords.documentKinds.${kind}`);
      return verdictNote
        ? t('applicationMessages.replaceBecause', { document, note: verdictNote })
        : t('applicationMessages.replace', { document });
    });
  return [t('applicationMessages.reason', { reason: row.rejection_reason }), ...rejected];
}

/** By email and, for a decision, by a short text that names no business or reason. */
export async function tellApplicant(locked: LockedApplication, news: News): Promise<void> {
  const { services, caller, trx, row } = locked;
  const { institution } = caller;
  const { email, phone, language } = await ownerContactOf(locked);
  const t = translatorFor(language);
  const replace = {
    institution: institution.name,
    business: row.profile.businessName,
    number: row.number,
    due: row.due_on && spellDay(row.due_on, language),
    merchantId: row.setup?.merchantId,
  };
  const url = `${services.appUrls.merchant}/#/sign-in`;

  await queueEmail(services, trx, {
    institution,
    to: email,
    language,
    subject: t(`applicationMessages.${news}.subject`, { replace }),
    paragraphs: [
      t(`applicationMessages.${news}.body`, { replace }),
      ...(news === 'rejected' ? await whatToMend(locked, t) : []),
    ],
    // An owner whom staff applied for has no account until their invitation.
    action: row.applicant_id ? { label: t(`applicationMessages.${news}.action`), url } : undefined,
    note: t('applicationMessages.number', { replace }),
  });

  if (news !== 'received' && phone) {
    const text = t(`applicationMessages.${news}.sms`, { replace });
    await queueSms(services, trx, { institution, to: phone, text });
  }
}
