import type { Insertable } from 'kysely';
import type { Db } from '../../platform/database/database';
import type { UsersTable } from '../../platform/database/tables/identity-tables';

export interface NewUser extends Omit<Insertable<UsersTable>, 'is_outlet_limited'> {
  /** Limits a merchant's user to these outlets. */
  outletIds?: string[];
}

/** Returns the user's ID, or nothing if the email is taken. */
export async function createUser(
  trx: Db,
  { outletIds, ...values }: NewUser,
): Promise<string | undefined> {
  const user = await trx
    .insertInto('users')
    .values({ ...values, is_outlet_limited: outletIds !== undefined })
    .onConflict((conflict) => conflict.column('email').doNothing())
    .returning('id')
    .executeTakeFirst();

  if (user && outletIds?.length) {
    const rows = outletIds.map((outlet_id) => ({ user_id: user.id, outlet_id }));
    await trx.insertInto('user_outlets').values(rows).execute();
  }
  return user?.id;
}
