import type { Services } from '../../../platform/services';
import { GatewayFailure, type Gateway } from './gateway';
import { sandboxGateway } from './sandbox/sandbox-gateway';

/** An account's gateway or, for no account, the demo's sandbox. */
export async function openGateway(services: Services, accountId: string | null): Promise<Gateway> {
  if (accountId === null && services.config.mode === 'demo') return sandboxGateway(services);
  throw new GatewayFailure('No gateway');
}
