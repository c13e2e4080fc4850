import type { Insertable } from 'kysely';
import { searchTextOf } from '../../../platform/database/conditions';
import type { Db } from '../../../platform/database/database';
import type { UsersTable } from '../../../platform/database/tables/identity-tables';

interface NewUser extends Omit<Insertable<UsersTable>, 'is_outlet_limited' | 'search_text'> {
  /** Limits a merchant's user to these outlets. */
  outletIds?: string[] | null;
}

/** Returns the user's ID, or nothing if the email or the phone is taken. */
export async function createUser(
  trx: Db,
  { outletIds, ...values }: NewUser,
): Promise<string | undefined> {
  const user = await trx
    .insertInto('users')
    .values({ ...values, search_text: searchTextOf(values.first_name, values.last_name) })
    .onConflict((conflict) => conflict.doNothing())
    .returning('id')
    .executeTakeFirst();

  if (user && outletIds) await setUserOutlets(trx, user.id, outletIds);
  return user?.id;
}

/** Null lifts the limit. */
export async function setUserOutlets(trx: Db, userId: string, outletIds: string[] | null) {
  await trx
    .updateTable('users')
    .set({ is_outlet_limited: outletIds !== null })
    .where('id', '=', userId)
    .execute();
  await trx.deleteFrom('user_outlets').where('user_id', '=', userId).execute();

  if (outletIds?.length) {
    const rows = outletIds.map((outlet_id) => ({ user_id: userId, outlet_id }));
    await trx.insertInto('user_outlets').values(rows).execute();
  }
}

export async function renameUser(trx: Db, userId: string, firstName: string, lastName: string) {
  await trx
    .updateTable('users')
    .set({
      first_name: firstName,
      last_name: lastName,
      search_text: searchTextOf(firstName, lastName),
    })
    .where('id', '=', userId)
    .execute();
}
