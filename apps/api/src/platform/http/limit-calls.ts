import { RATE_LIMITS, type Endpoint } from '@tajir/contracts';
import { enforceLimit } from '../rate-limit';
import type { Services } from '../services';

/** One subscriber commands a whole /64 of IPv6, so that is what counts as an address. */
function networkOf(ipAddress: string): string {
  if (ipAddress.includes('.')) return ipAddress;
  const [head = [], tail = []] = ipAddress
    .split('::')
    .map((part) => part.split(':').filter(Boolean));
  const zeros = Array<string>(Math.max(0, 8 - head.length - tail.length)).fill('0');
  return [...head, ...zeros, ...tail].slice(0, 4).join(':');
}

export async function limitCalls(services: Services, endpoint: Endpoint, ipAddress: string) {
  const hits =
    endpoint.rateLimit ?? (endpoint.permission === 'public' ? RATE_LIMITS.reading : 'none');
  if (hits === 'none') return;

  const key = `${endpoint.method} ${endpoint.path} ${networkOf(ipAddress)}`;
  await enforceLimit(services.db, services.now(), { key, hits, seconds: 60 }, 'RATE_LIMITED');
}
