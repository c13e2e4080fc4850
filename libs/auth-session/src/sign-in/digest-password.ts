import { sha256 } from '@noble/hashes/sha2';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils';

/** What travels in place of a password. Not `crypto.subtle`, which plain HTTP does not have. */
export function digestPassword(password: string): string {
  return bytesToHex(sha256(utf8ToBytes(password)));
}
