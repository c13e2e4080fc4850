import { setupEndpoints } from '@tajir/contracts';
import { route, type Context } from '../../../platform/http/route';
import { inBooks, type Books } from '../books/books';
import { retireAccount, saveAccount } from './gateway-accounts';
import { describeSetup, findMerchantId } from './queries';
import { testConnection } from './test-connection';
import { updateSetup } from './update-setup';

/** Makes a change in turn with the merchant's sales, and answers with the setup as it leaves it. */
async function changeSetup(
  { services, caller, params }: Context<typeof setupEndpoints.getInvoicingSetup>,
  change: (books: Books) => Promise<void>,
) {
  const merchantId = await findMerchantId(services.db, caller, params.merchantId);
  return inBooks(services, { merchantId, caller }, async (books) => {
    await change(books);
    return describeSetup(services, books.trx, merchantId);
  });
}

export const setupRoutes = [
  route(setupEndpoints.getInvoicingSetup, async ({ services, caller, params }) => {
    const merchantId = await findMerchantId(services.db, caller, params.merchantId);
    return describeSetup(services, services.db, merchantId);
  }),

  route(setupEndpoints.updateInvoicingSetup, (context) =>
    changeSetup(context, (books) => updateSetup(books, context.body)),
  ),

  route(setupEndpoints.saveGatewayAccount, (context) =>
    changeSetup(context, (books) => saveAccount(books, context.body)),
  ),

  route(setupEndpoints.retireGatewayAccount, (context) => changeSetup(context, retireAccount)),

  route(setupEndpoints.testGatewayAccount, ({ services, caller, params, body }) =>
    testConnection(services, caller, params.merchantId, body),
  ),
];
