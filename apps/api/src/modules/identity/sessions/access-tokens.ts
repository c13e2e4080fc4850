import { errors, jwtVerify, SignJWT } from 'jose';
import { randomUUID } from 'node:crypto';
import { Refusal } from '../../../platform/refusal';
import type { Services } from '../../../platform/services';

const ALGORITHM = 'HS256';

const signingKey = ({ secrets }: Services) => secrets.keyFor('access-token');

/** It names only the session. Role and standing are read on each call, so changes apply at once. */
export function signAccessToken(services: Services, sessionId: string): Promise<string> {
  const issuedAt = Math.floor(services.now().getTime() / 1000);
  return new SignJWT({ sid: sessionId })
    .setProtectedHeader({ alg: ALGORITHM })
    .setJti(randomUUID())
    .setIssuedAt(issuedAt)
    .setExpirationTime(issuedAt + services.config.accessTokenSeconds)
    .sign(signingKey(services));
}

export async function sessionIdOf(services: Services, accessToken: string): Promise<string> {
  try {
    const { payload } = await jwtVerify<{ sid: string }>(accessToken, signingKey(services), {
      algorithms: [ALGORITHM],
      currentDate: services.now(),
    });
    return payload.sid;
  } catch (error) {
    throw new Refusal(error instanceof errors.JWTExpired ? 'TOKEN_EXPIRED' : 'UNAUTHENTICATED');
  }
}
