import { payoutCalls, payoutEndpoints } from '@tajir/contracts';
import { route } from '../../../platform/http/route';
import { askingOf, reportRoutes } from '../serving/report-routes';
import { payoutAdjustments } from './payout-adjustments';
import { payouts } from './served-payouts';

export const payoutRoutes = [
  ...reportRoutes(payouts, payoutCalls),
  route(payoutEndpoints.listPayoutAdjustments, async (call) => {
    const adjustments = await payoutAdjustments(await askingOf(call, call.query), call.params.id);
    return adjustments.page(call.services.db, call.query);
  }),
];
