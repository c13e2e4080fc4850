import { sandboxEndpoints } from '@tajir/contracts';
import { route } from '../../../../platform/http/route';
import { decideSandboxCheckout, getSandboxCheckout } from './checkouts';

/** Only the demo may serve these. */
export const sandboxRoutes = [
  route(sandboxEndpoints.getSandboxCheckout, ({ services, params }) =>
    getSandboxCheckout(services.db, params.id),
  ),

  route(sandboxEndpoints.decideSandboxCheckout, ({ services, params, body }) =>
    decideSandboxCheckout(services, params.id, body.outcome),
  ),
];
