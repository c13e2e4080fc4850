import type { RealGateway } from '@tajir/contracts';
import type { Config } from '../../../platform/config';
import type { Services } from '../../../platform/services';
import { connect, type Connection } from './connection';
import { openCredentials, type Credentials } from './credentials';
import { GatewayFailure, type Gateway } from './gateway';
import { ixopayGateway } from './ixopay/ixopay-gateway';
import { mpgsGateway } from './mpgs/mpgs-gateway';
import { sandboxGateway } from './sandbox/sandbox-gateway';

const ADAPTERS: Record<RealGateway, (connection: Connection) => Gateway> = {
  ixopay: ixopayGateway,
  mpgs: mpgsGateway,
};

export interface GatewayAccount {
  gateway: RealGateway;
  address: string;
  credentials: Credentials;
}

export function gatewayAt(config: Config, { gateway, address, credentials }: GatewayAccount) {
  return ADAPTERS[gateway](connect(config, address, credentials));
}

/** Fails as a gateway that is down does, so that what waits on it is kept until it is mended. */
function unusableGateway(reason: string): Gateway {
  const fail = () => Promise.reject(new GatewayFailure(reason, 'unreachable'));
  return {
    startPayment: fail,
    getPayment: fail,
    refund: fail,
    getRefund: fail,
    isAuthentic: () => false,
  };
}

/** An account's gateway, retired or not, or for no account the demo's sandbox. */
export async function openGateway(services: Services, accountId: string | null): Promise<Gateway> {
  const { config, db, secrets } = services;
  if (accountId === null) {
    return config.mode === 'demo'
      ? sandboxGateway(services)
      : unusableGateway('Only the demo has the sandbox');
  }

  const account = await db
    .selectFrom('gateway_accounts')
    .select(['gateway', 'address', 'credentials'])
    .where('id', '=', accountId)
    .executeTakeFirstOrThrow();
  const credentials = openCredentials(secrets, account.credentials);
  return credentials
    ? gatewayAt(config, { ...account, credentials })
    : unusableGateway('The credentials were encrypted under another APP_SECRET');
}
