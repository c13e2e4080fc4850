import { payerEndpoints, refundEndpoints } from '@tajir/contracts';
import { checkAttemptsJob, settleRefundsJob } from '../../src/modules/payments';
import { setUpInvoicing } from '../support/gateway-merchant';
import { comeBack, createLink, readLink, refund, tokenOf } from '../support/payment-steps';
import { addUser, importRows } from '../support/seed';

/** A new merchant on a stand-in gateway or else the sandbox, and the steps that its tests share. */
export async function shopAt(server, merchantId, gateway?, merchantName = merchantId) {
  const email = `owner@${merchantId.toLowerCase()}.example`;
  await importRows(server, merchantId, [{ merchantName }]);
  await addUser(server, email, 'owner', { merchantId });
  await setUpInvoicing(await server.signIn('admin@bank.example'), merchantId, gateway);

  const owner = await server.signIn(email);
  const payer = server.nobody;
  const newLink = (fields?) => createLink(owner, { outletId: `${merchantId}-A`, ...fields });
  const start = (link) => payer.call(payerEndpoints.startPayment, { params: tokenOf(link) });

  /** A link whose payer is on the gateway's page. */
  async function openLink(fields?) {
    const link = await newLink(fields);
    const { redirectUrl } = (await start(link)).body;
    const attemptId = gateway?.attemptAt(redirectUrl) ?? redirectUrl.split('/').at(-1);
    return { ...link, attemptId, redirectUrl };
  }

  async function paidLink(fields?) {
    const link = await openLink(fields);
    gateway.pay(link.attemptId);
    await comeBack(payer, link.attemptId);
    return { ...link, ...(await readLink(owner, link)) };
  }

  return {
    owner,
    newLink,
    start,
    openLink,
    paidLink,
    readLink: (link) => readLink(owner, link),
    readPage: (link) => payer.ok(payerEndpoints.getPayerPage, { params: tokenOf(link) }),
    refund: (link, amount) => refund(owner, link, amount),
    refundStatusOf: async ({ id }) =>
      (await owner.ok(refundEndpoints.getRefund, { params: { id } })).status,

    /** Runs the minutely checks, once what is open has fallen due. */
    async poll() {
      server.advanceClock({ seconds: 61 });
      await checkAttemptsJob.run(server.services, {}, { isLast: true });
      await settleRefundsJob.run(server.services, {}, { isLast: true });
    },
  };
}
