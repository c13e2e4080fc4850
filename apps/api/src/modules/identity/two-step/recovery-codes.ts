import { createHash, randomInt } from 'node:crypto';
import type { Db } from '../../../platform/database/database';

const CODE_COUNT = 10;
/** Without the letters and digits that look alike on paper. */
const ALPHABET = 'ABCDEFGHJKMNPQRSTUVWXYZ23456789';

const drawGroup = () =>
  Array.from({ length: 4 }, () => ALPHABET[randomInt(ALPHABET.length)]).join('');

/** About 79 bits. Their hash has no key, so that they outlive the loss of `APP_SECRET`. */
const drawCode = () => Array.from({ length: 4 }, drawGroup).join('-');

const hashOf = (userId: string, code: string) =>
  createHash('sha256')
    .update(userId + code.toUpperCase().replaceAll('-', ''))
    .digest('hex');

export async function deleteRecoveryCodes(trx: Db, userId: string): Promise<void> {
  await trx.deleteFrom('recovery_codes').where('user_id', '=', userId).execute();
}

export async function replaceRecoveryCodes(trx: Db, userId: string): Promise<string[]> {
  const codes = Array.from({ length: CODE_COUNT }, drawCode);
  await deleteRecoveryCodes(trx, userId);
  await trx
    .insertInto('recovery_codes')
    .values(codes.map((code) => ({ user_id: userId, code_hash: hashOf(userId, code) })))
    .execute();
  return codes;
}

export async function spendRecoveryCode(trx: Db, userId: string, code: string): Promise<boolean> {
  const spent = await trx
    .deleteFrom('recovery_codes')
    .where('user_id', '=', userId)
    .where('code_hash', '=', hashOf(userId, code))
    .returning('user_id')
    .execute();
  return spent.length > 0;
}
