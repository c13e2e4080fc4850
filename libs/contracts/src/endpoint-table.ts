import { demoEndpoints } from './demo';
import type { Endpoint } from './endpoint';
import { importEndpoints } from './imports';
import { institutionEndpoints } from './institutions';
import { merchantEndpoints } from './merchants';
import { sessionEndpoints } from './sessions';
import { systemEndpoints } from './system';
import { transactionEndpoints } from './transaction-endpoints';

/** Every endpoint, by name. Browser code imports a single group, so that it loads only that. */
export const endpointTable = {
  ...systemEndpoints,
  ...institutionEndpoints,
  ...sessionEndpoints,
  ...merchantEndpoints,
  ...importEndpoints,
  ...transactionEndpoints,
  ...demoEndpoints,
} satisfies Record<string, Endpoint>;

export type EndpointName = keyof typeof endpointTable;
