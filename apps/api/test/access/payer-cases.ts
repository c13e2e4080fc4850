import { stepsAt } from '../support/order-steps';
import { paidLink, sandboxOf, tokenOf } from '../support/payment-steps';
import { ADMINS, ASSIGNED_STAFF, EVERYONE, OWN_PEOPLE, STRANGERS, TARGET } from './actors';

const { outletId } = TARGET;

const newOrder = (owner) => stepsAt(owner, outletId).addOrder();
const newPaidLink = (owner) => paidLink(owner, sandboxOf(owner), { outletId });

/** The address is the only key, and its page says who is asking. */
const holdingLink = { allowed: EVERYONE, mayLearn: EVERYONE };
const reading = {
  allowed: [...OWN_PEOPLE, ...ASSIGNED_STAFF, ...ADMINS],
  hidden: [...STRANGERS, 'otherOutletsCashier'],
};

export const PAYER_CASES = {
  getPayerPage: {
    ...holdingLink,
    input: async ({ owner }) => ({ params: tokenOf((await newOrder(owner)).link) }),
  },
  downloadPayerInvoice: {
    ...holdingLink,
    async input({ owner }) {
      const { id, link } = await newOrder(owner);
      return { params: { ...tokenOf(link), id } };
    },
  },
  downloadPayerReceipt: {
    ...holdingLink,
    input: async ({ owner }) => ({ params: tokenOf(await newPaidLink(owner)) }),
  },

  downloadInvoice: {
    ...reading,
    input: async ({ owner }) => ({ params: { id: (await newOrder(owner)).id } }),
  },
  downloadReceipt: {
    ...reading,
    input: async ({ owner }) => ({ params: { id: (await newPaidLink(owner)).referenceUuid } }),
  },
};
