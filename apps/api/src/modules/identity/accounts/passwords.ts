import { hash, verify } from '@node-rs/argon2';
import { createHash, randomUUID } from 'node:crypto';

/** What a client sends in place of the password. */
export function digestOfPassword(password: string): string {
  return createHash('sha256').update(password, 'utf8').digest('hex');
}

/** Argon2id, the library's default, at OWASP's recommended cost. */
export function hashPassword(digest: string): Promise<string> {
  return hash(digest, { memoryCost: 19_456, timeCost: 2, parallelism: 1 });
}

let decoyHash: Promise<string> | undefined;

/** Takes as long for an account that does not exist, so that timing does not reveal which do. */
export async function isRightPassword(
  digest: string,
  storedHash?: string | null,
): Promise<boolean> {
  decoyHash ??= hashPassword(randomUUID());
  return verify(storedHash ?? (await decoyHash), digest);
}
