import { ADMIN_ROLES } from '@tajir/contracts';
import type { Db } from '../../platform/database/database';
import { translatorFor } from '../../platform/translate';
import { queueMessages } from '../notifications';
import type { Asking } from './assess-import';
import type { StoredImport } from './stored-imports';

/** Emails those who may confirm a submitted file of merchants. */
export async function askOtherAdmins({ services, caller }: Asking, trx: Db, stored: StoredImport) {
  const { institution } = caller;
  const admins = await trx
    .selectFrom('users')
    .select(['email', 'language'])
    .where('institution_id', '=', institution.id)
    .where('role', 'in', ADMIN_ROLES)
    .where('id', '<>', caller.userId)
    .where('password_hash', 'is not', null)
    .where('removed_at', 'is', null)
    .where('blocked_at', 'is', null)
    .execute();

  const replace = { email: caller.email, fileName: stored.file_name };
  const url = `${services.appUrls['back-office']}/#/merchants/import?open=${stored.id}`;
  const emails = admins.map(({ email, language }) => {
    const t = translatorFor(language);
    return {
      institution,
      to: email,
      language,
      subject: t('bulk.mail.subject'),
      paragraphs: [t('bulk.mail.body', { replace })],
      action: { label: t('bulk.mail.action'), url },
    };
  });
  await queueMessages(services, trx, emails);
}
