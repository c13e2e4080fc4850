import { linkEndpoints, payerEndpoints, refundEndpoints, sandboxEndpoints } from '@tajir/contracts';
import { randomUUID } from 'node:crypto';
import { MARKET } from '../../src/demo/demo-businesses';
import { credentialsOf } from './sign-in';

export const OUTLET = MARKET.outlets[0].code;

export const gatewayParams = ({ session }) => ({ gateway: session.permissions.gateway });

export const tokenOf = ({ url }) => ({ token: url.split('/').at(-1) });

/** The call that makes one link at the demo retailer's first outlet. */
export const linkRequest = (user, fields = {}) => ({
  params: gatewayParams(user),
  body: { paymentLinks: [{ outletId: OUTLET, amount: '90000', ...fields }] },
});

export async function createLink(user, fields?) {
  const { data } = await user.ok(linkEndpoints.createLinks, linkRequest(user, fields));
  return data[0];
}

export const readLink = (user, { id }) => user.ok(linkEndpoints.getLink, { params: { id } });

export const changeLink = (user, { id }, change) =>
  user.call(linkEndpoints.updateLink, { params: gatewayParams(user), body: { id, ...change } });

/** Presses Pay, and gives the ID of the attempt that the gateway's page is for. */
export async function beginAttempt(payer, gateway, link) {
  const { redirectUrl } = await payer.ok(payerEndpoints.startPayment, { params: tokenOf(link) });
  return gateway.attemptAt(redirectUrl);
}

export const comeBack = (payer, id) =>
  payer.call(payerEndpoints.returnFromGateway, { params: { id } });

/** The demo's sandbox, in the shape of a stand-in gateway. */
export const sandboxOf = (payer) => ({
  attemptAt: (redirectUrl) => redirectUrl.split('/').at(-1),
  pay: (id) =>
    payer.ok(sandboxEndpoints.decideSandboxCheckout, {
      params: { id },
      body: { outcome: 'approve' },
    }),
});

/** A new link, paid at a stand-in gateway or the sandbox. */
export async function paidLink(user, gateway, fields?) {
  const link = await createLink(user, fields);
  const attempt = await beginAttempt(user, gateway, link);
  await gateway.pay(attempt);
  await comeBack(user, attempt);
  return readLink(user, link);
}

export function refundRequest(
  user,
  { referenceUuid },
  amount,
  { key = randomUUID(), ...fields } = {},
) {
  const credentials = { password: credentialsOf(user.session.email).password };
  return {
    params: gatewayParams(user),
    body: { referenceUuid, amount, credentials, ...fields },
    idempotencyKey: key,
  };
}

export const refund = (user, paid, amount, fields?) =>
  user.call(refundEndpoints.createRefund, refundRequest(user, paid, amount, fields));

export const typesIn = ({ timeline }) => timeline.map(({ type }) => type);
