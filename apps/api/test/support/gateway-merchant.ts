import { merchantEndpoints, setupEndpoints } from '@tajir/contracts';

/**
 * As an admin would: gives a merchant invoicing with refunds and merged payments, in dinars and
 * dollars at every outlet, and points it at a stand-in gateway. With none, it keeps the sandbox.
 */
export async function setUpInvoicing(admin, merchantId, gateway?, changes = {}) {
  const params = { merchantId };
  const outlets = await admin.ok(merchantEndpoints.listOutlets, { body: { merchantId } });
  if (gateway) await admin.ok(setupEndpoints.saveGatewayAccount, { params, body: gateway.account });

  return admin.ok(setupEndpoints.updateInvoicingSetup, {
    params,
    body: {
      isInvoicingEnabled: true,
      isRefundEnabled: true,
      isMergedPaymentEnabled: true,
      eligibleCurrencies: ['IQD', 'USD'],
      enabledOutletsInvoicing: outlets.data.map(({ outletId }) => outletId),
      ...changes,
    },
  });
}
