import { exceptionCalls, exceptionEndpoints as endpoints } from '@tajir/contracts';
import { route, type Context } from '../../../platform/http/route';
import { askingOf, reportRoutes } from '../serving/report-routes';
import { reopenException, resolveException } from './resolutions';
import { exceptions } from './served-exceptions';

const askingOfRecord = (call: Context<typeof endpoints.reopenException>) =>
  askingOf(call, { ...call.query, allMerchants: Boolean(call.query.allMerchants) });

export const exceptionRoutes = [
  ...reportRoutes(exceptions, exceptionCalls),

  route(endpoints.resolveException, async (call) =>
    resolveException(await askingOfRecord(call), call.params.id, call.body.note),
  ),

  route(endpoints.reopenException, async (call) =>
    reopenException(await askingOfRecord(call), call.params.id),
  ),
];
