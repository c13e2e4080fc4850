import { walletEndpoints as endpoints, walletEntryCalls } from '@tajir/contracts';
import { route } from '../../../platform/http/route';
import { askingOf, pageOfReport, reportRoutes } from '../serving/report-routes';
import { walletEntries } from './served-wallet-entries';
import { findWallet, listWallets } from './wallet-balances';

export const walletRoutes = [
  ...reportRoutes(walletEntries, walletEntryCalls),

  route(endpoints.listWallets, async (call) =>
    listWallets(await askingOf(call, call.body), call.body),
  ),

  route(endpoints.getWalletInfo, async (call) => {
    const { walletId, ...request } = call.body;
    const wallet = await findWallet(call.services.db, call.caller, walletId);
    const asking = await askingOf(call, { merchantId: wallet.merchantId });
    const filters = { ...request.filters, walletId: { eq: walletId } };
    return { wallet, ...(await pageOfReport(walletEntries, asking, { ...request, filters })) };
  }),
];
