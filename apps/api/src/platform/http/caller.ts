import type { Endpoint, Institution, Role, Stage } from '@tajir/contracts';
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
  stage: Stage;
  sessionId: string;
  institution: Institution;
  /** The merchant that the caller is working in. Null for the bank's staff and for applicants. */
  merchantId: string | null;
  /** The one that they belong to: another only while a MAIN's owner has switched to a SUB. */
  homeMerchantId: string | null;
  /** The only outlets that the caller may see, or null for no such limit. */
  outletIds: string[] | null;
}

/** Finds the caller behind an access token, or refuses. */
export type Authenticate = (
  services: Services,
  accessToken: string,
  origin: RequestOrigin,
  call: Pick<Endpoint, 'isBackgroundCall'>,
) => Promise<Caller>;
