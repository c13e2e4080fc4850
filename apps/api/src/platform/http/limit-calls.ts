import { RATE_LIMITS, type Endpoint } from '@tajir/contracts';
import { enforceLimit } from '../rate-limit';
import type { Services } from '../services';
import type { Caller } from './caller';

/** One subscriber commands a whole /64 of IPv6, so that is what counts as an address. */
function networkOf(ipAddress: string): string {
  if (ipAddress.includes('.')) return ipAddress;
  const [head = [], tail = []] = ipAddress
    .split('::')
    .map((part) => part.split(':').filter(Boolean));
  const zeros = Array<string>(Math.max(0, 8 - head.length - tail.length)).fill('0');
  return [...head, ...zeros, ...tail].slice(0, 4).join(':');
}

function count({ db, now }: Services, { method, path }: Endpoint, who: string, hits: number) {
  const limit = { key: `${method} ${path} ${who}`, hits, seconds: 60 };
  return enforceLimit(db, now(), limit, 'RATE_LIMITED');
}

export async function limitCalls(services: Services, endpoint: Endpoint, ipAddress: string) {
  const hits =
    endpoint.rateLimit ?? (endpoint.permission === 'public' ? RATE_LIMITS.reading : 'none');
  if (hits !== 'none') await count(services, endpoint, networkOf(ipAddress), hits);
}

/** Files cost far more than other calls, so they are counted by user, from whatever address. */
export async function limitFiles(services: Services, endpoint: Endpoint, { userId }: Caller) {
  const movesFile = endpoint.response === 'file' || endpoint.isUpload;
  if (movesFile && !endpoint.rateLimit) await count(services, endpoint, userId, RATE_LIMITS.files);
}
