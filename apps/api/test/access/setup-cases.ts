import { payerEndpoints } from '@tajir/contracts';
import { afterAll } from 'vitest';
import { BOOKS } from '../../src/demo/demo-businesses';
import { startIxopayServer } from '../support/ixopay-server';
import { createLink, tokenOf } from '../support/payment-steps';
import { ADMINS, EVERYONE } from './actors';

const gateway = await startIxopayServer();
afterAll(gateway.stop);

export const SETUP_SETTINGS = gateway.serverSettings;

/** Not about the target, which must keep the sandbox for the other cases. */
const aboutSetup = (body?) => ({
  allowed: ADMINS,
  hidden: ['otherInstitutionsAdmin'],
  input: () => ({ params: { merchantId: BOOKS.code }, body }),
});

const aboutCheckout = (body?) => ({
  allowed: EVERYONE,
  async input({ server }) {
    const link = await createLink(await server.signIn('owner@market.example'));
    const input = { params: tokenOf(link) };
    const { redirectUrl } = await server.nobody.ok(payerEndpoints.startPayment, input);
    return { params: { id: redirectUrl.split('/').at(-1) }, body };
  },
});

export const SETUP_CASES = {
  getInvoicingSetup: aboutSetup(),
  updateInvoicingSetup: aboutSetup({ isRefundEnabled: true }),
  saveGatewayAccount: aboutSetup(gateway.account),
  retireGatewayAccount: aboutSetup(),
  testGatewayAccount: aboutSetup(gateway.account),

  getSandboxCheckout: aboutCheckout(),
  decideSandboxCheckout: aboutCheckout({ outcome: 'decline' }),
};
