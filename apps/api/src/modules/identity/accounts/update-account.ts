import type { Language } from '@tajir/domain';
import type { Db } from '../../../platform/database/database';
import type { Caller } from '../../../platform/http/caller';
import { changesBetween } from '../../audit';
import { renameUser } from './store-user';
import { auditOwn, lockUser, updateUser } from './user-rows';

interface AccountChanges {
  firstName?: string;
  lastName?: string;
  language?: Language;
}

export async function updateAccount(db: Db, caller: Caller, changes: AccountChanges) {
  const { firstName, lastName, language } = changes;

  await db.transaction().execute(async (trx) => {
    const user = await lockUser(trx, caller.userId);
    if (language) await updateUser(trx, user.id, { language });

    const name = { firstName: firstName ?? user.first_name, lastName: lastName ?? user.last_name };
    const renaming = changesBetween({ firstName: user.first_name, lastName: user.last_name }, name);
    if (renaming) {
      await renameUser(trx, user.id, name.firstName, name.lastName);
      await auditOwn(trx, user, caller, 'renamed', renaming);
    }
  });
}
