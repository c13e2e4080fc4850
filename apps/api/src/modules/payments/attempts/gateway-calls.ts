import { API_BASES, fillPath, payerEndpoints, type Endpoint } from '@tajir/contracts';
import type { Services } from '../../../platform/services';
import { later } from '../../../platform/time';
import { GatewayFailure, type Gateway } from '../gateways/gateway';
import { openGateway } from '../gateways/open-gateway';

function publicUrl({ config, appUrls }: Services, endpoint: Endpoint, id: string): string {
  const base = config.invoicingApiUrl ?? appUrls.merchant + API_BASES.invoicing;
  return base + fillPath(endpoint, { id });
}

export const returnUrlOf = (services: Services, attemptId: string) =>
  publicUrl(services, payerEndpoints.returnFromGateway, attemptId);

/** For an attempt or a refund. */
export const callbackUrlOf = (services: Services, id: string) =>
  publicUrl(services, payerEndpoints.receiveCallback, id);

/** The gateway's answer or, if it gave no usable one, `NO_ANSWER`. */
export async function askGateway<Answer>(
  services: Services,
  accountId: string | null,
  ask: (gateway: Gateway) => Promise<Answer>,
): Promise<Answer | typeof NO_ANSWER> {
  try {
    return await ask(await openGateway(services, accountId));
  } catch (error) {
    if (!(error instanceof GatewayFailure)) throw error;
    services.log.warn({ accountId, reason: error.message }, 'the gateway gave no answer');
    return NO_ANSWER;
  }
}

export const NO_ANSWER = Symbol('no answer');

/** Each minute at first, then less often as the question grows old, down to once an hour. */
export function nextCheckAt(now: Date, createdAt: Date): Date {
  const ageMinutes = (now.getTime() - createdAt.getTime()) / 60_000;
  return later(now, { minutes: Math.min(60, Math.max(1, ageMinutes / 4)) });
}
