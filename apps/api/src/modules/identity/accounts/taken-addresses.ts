import type { Db } from '../../../platform/database/database';
import { isUniqueViolation } from '../../../platform/database/database-errors';
import { Refusal } from '../../../platform/refusal';

export async function isEmailTaken(db: Db, email: string): Promise<boolean> {
  const users = db.selectFrom('users').select('id').where('removed_at', 'is', null);
  return (await users.where('email', '=', email).executeTakeFirst()) !== undefined;
}

/** Says which of a new user's two addresses kept `createUser` from storing them. */
export async function takenRefusal(db: Db, email: string): Promise<Refusal> {
  return new Refusal((await isEmailTaken(db, email)) ? 'EMAIL_TAKEN' : 'PHONE_TAKEN');
}

/** Catches the failure of a change to one address. */
export const refuseTaken = (code: 'EMAIL_TAKEN' | 'PHONE_TAKEN') => (error: unknown) => {
  throw isUniqueViolation(error) ? new Refusal(code) : error;
};
