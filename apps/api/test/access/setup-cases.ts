import { afterAll } from 'vitest';
import { BOOKS } from '../../src/demo/demo-businesses';
import { startIxopayServer } from '../support/ixopay-server';
import { beginAttempt, createLink, sandboxOf } from '../support/payment-steps';
import { ADMINS, EVERYONE, TARGET } from './actors';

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
  mayLearn: EVERYONE,
  async input({ owner }) {
    const link = await createLink(owner, { outletId: TARGET.outletId });
    return { params: { id: await beginAttempt(owner, sandboxOf(owner), link) }, body };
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
