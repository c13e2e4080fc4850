import { createCipheriv, createDecipheriv, hkdfSync, randomBytes } from 'node:crypto';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { existsSync } from 'node:fs';
import type { Config } from './config';
import { Refusal } from './refusal';

const CIPHER = 'aes-256-gcm';
const NONCE_BYTES = 12;
const TAG_BYTES = 16;

export interface Secrets {
  /** Each use has a key of its own, so that one cannot be passed off as another. */
  keyFor(purpose: string): Uint8Array;
  encrypt(plain: Uint8Array): Buffer;
  /** Nothing, if the bytes were changed, or sealed under another `APP_SECRET`. */
  decrypt(sealed: Uint8Array): Buffer | undefined;
}

/** The demo keeps a secret beside its data, so that sign-ins outlive a restart. */
async function resolveAppSecret({ appSecret, mode, dataDir }: Config): Promise<string> {
  if (appSecret) return appSecret;

  const fresh = randomBytes(32).toString('hex');
  // A one-off command signs and seals nothing that outlives it.
  if (mode === 'command') return fresh;

  const file = path.join(dataDir, 'app-secret');
  if (!existsSync(file)) {
    await mkdir(dataDir, { recursive: true });
    await writeFile(file, fresh, { mode: 0o600 });
  }
  return readFile(file, 'utf8');
}

export async function loadSecrets(config: Config): Promise<Secrets> {
  const appSecret = await resolveAppSecret(config);
  const keyFor = (purpose: string) =>
    new Uint8Array(hkdfSync('sha256', appSecret, 'tajir', purpose, 32));
  const storageKey = keyFor('storage');

  return {
    keyFor,

    encrypt(plain) {
      const nonce = randomBytes(NONCE_BYTES);
      const cipher = createCipheriv(CIPHER, storageKey, nonce);
      return Buffer.concat([nonce, cipher.update(plain), cipher.final(), cipher.getAuthTag()]);
    },

    decrypt(sealed) {
      try {
        const decipher = createDecipheriv(CIPHER, storageKey, sealed.subarray(0, NONCE_BYTES));
        decipher.setAuthTag(sealed.subarray(-TAG_BYTES));
        const body = sealed.subarray(NONCE_BYTES, -TAG_BYTES);
        return Buffer.concat([decipher.update(body), decipher.final()]);
      } catch {
        return undefined;
      }
    },
  };
}

/** A stored file that someone has asked for. */
export function decryptFile(secrets: Secrets, sealed: Uint8Array): Buffer {
  const file = secrets.decrypt(sealed);
  if (!file) throw new Refusal('FILE_UNREADABLE');
  return file;
}
