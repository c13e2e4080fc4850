import {
  beginAttempt,
  createLink,
  gatewayParams,
  linkRequest,
  paidLink,
  refund,
  refundRequest,
  sandboxOf,
  tokenOf,
} from '../support/payment-steps';
import { EVERYONE, INSIDERS, OTHER_OWNERS, reading, selling, STRANGERS, TARGET } from './actors';

const { merchantId, outletId } = TARGET;

const readingRefunds = {
  allowed: INSIDERS.filter((actor) => actor !== 'cashier'),
  hidden: STRANGERS,
};

const newLink = ({ owner }) => createLink(owner, { outletId });
const newPayment = ({ owner }) => paidLink(owner, sandboxOf(owner), { outletId });

const holdingLink = {
  allowed: EVERYONE,
  input: async (at) => ({ params: tokenOf(await newLink(at)) }),
};
const holdingAttempt = {
  allowed: EVERYONE,
  input: async ({ owner }) => ({
    params: { id: await beginAttempt(owner, sandboxOf(owner), await newLink({ owner })) },
  }),
};

export const PAYMENT_CASES = {
  listLinks: {
    allowed: [...INSIDERS, 'otherOutletsCashier'],
    hidden: STRANGERS,
    input: () => ({ query: { merchantId } }),
  },
  listOutletLinks: {
    ...reading,
    input: ({ owner }) => ({ params: { ...gatewayParams(owner), outletId } }),
  },
  getLink: { ...reading, input: async (at) => ({ params: { id: (await newLink(at)).id } }) },
  createLinks: { ...selling, input: ({ owner }) => linkRequest(owner, { outletId }) },
  updateLink: {
    ...selling,
    input: async ({ owner }) => ({
      params: gatewayParams(owner),
      body: { id: (await newLink({ owner })).id, status: 'CANCELED' },
    }),
  },

  startPayment: holdingLink,
  checkPayment: holdingLink,
  returnFromGateway: holdingAttempt,
  receiveCallback: holdingAttempt,

  createRefund: {
    allowed: ['owner', 'manager'],
    hidden: OTHER_OWNERS,
    input: async ({ owner }) =>
      refundRequest(owner, await newPayment({ owner }), '1000', { outletId }),
  },
  listRefunds: { ...readingRefunds, input: () => ({ query: { merchantId } }) },
  getRefund: {
    ...readingRefunds,
    async input({ owner }) {
      const { body } = await refund(owner, await newPayment({ owner }), '1000');
      return { params: { id: body.id } };
    },
  },
};
