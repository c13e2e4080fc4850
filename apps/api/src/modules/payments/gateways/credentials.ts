import * as v from 'valibot';
import type { Secrets } from '../../../platform/secrets';

const Credentials = v.object({
  username: v.string(),
  password: v.string(),
  /** Only IXOPAY has one. */
  apiKey: v.optional(v.string()),
  callbackSecret: v.optional(v.string()),
});
export type Credentials = v.InferOutput<typeof Credentials>;

export function sealCredentials(secrets: Secrets, credentials: Credentials): Buffer {
  return secrets.encrypt(Buffer.from(JSON.stringify(credentials)));
}

/** Nothing, if they were sealed under another `APP_SECRET`. */
export function openCredentials(secrets: Secrets, sealed: Uint8Array): Credentials | undefined {
  const json = secrets.decrypt(sealed);
  return json && v.parse(Credentials, JSON.parse(json.toString()));
}
