import { createHash, createHmac } from 'node:crypto';
import type { Callback } from '../../../../platform/http/route';
import { JSON_TYPE, type GatewayRequest } from '../connection';
import { isSameSecret } from '../wire';

/** Older connectors still hash the body with MD5. */
const BODY_HASHES = ['sha512', 'md5'];

interface SignedParts {
  method: string;
  body: Buffer | string;
  contentType: string;
  date: string;
  path: string;
}

function signatureOf(secret: string, parts: SignedParts, bodyHash = 'sha512'): string {
  const hash = createHash(bodyHash).update(parts.body).digest('hex');
  const lines = [parts.method, hash, parts.contentType, parts.date, parts.path];
  return createHmac('sha512', secret).update(lines.join('\n')).digest('base64');
}

export function signRequest(secret: string, request: GatewayRequest): GatewayRequest {
  const date = new Date().toUTCString();
  const parts = { body: '', ...request, contentType: JSON_TYPE, date };
  return { ...request, headers: { date, 'x-signature': signatureOf(secret, parts) } };
}

/** Its age is not checked: a callback is sent again for a week, and only prompts a status call. */
export function isSignedWith(secret: string, { method, url, headers, body }: Callback): boolean {
  const date = String(headers['x-date'] ?? headers.date);
  const parts = { method, body, contentType: headers['content-type'] ?? '', date, path: url };
  return BODY_HASHES.some((bodyHash) =>
    isSameSecret(headers['x-signature'], signatureOf(secret, parts, bodyHash)),
  );
}
