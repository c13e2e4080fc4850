import type { Institution, Role } from '@tajir/contracts';
import type { Services } from '../services';

/** Where a request came from, for the audit log. */
export interface RequestOrigin {
  requestId: string;
  ipAddress: string;
}

/** Who is making a signed-in call. IDs here are internal ones, never the processor's codes. */
export interface Caller extends RequestOrigin {
  userId: string;
  email: string;
  role: Role;
  sessionId: string;
  institution: Institution;
  /** Null for the bank's staff. */
  merchantId: string | null;
  /** The only outlets that the caller may see, or null for no such limit. */
  outletIds: string[] | null;
}

/** Finds the caller behind an access token, or refuses. */
export type Authenticate = (
  services: Services,
  accessToken: string,
  origin: RequestOrigin,
) => Promise<Caller>;
