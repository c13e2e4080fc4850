import { authorizationCalls, authorizationEndpoints } from '@tajir/contracts';
import { route } from '../../../platform/http/route';
import { notFound } from '../../../platform/refusal';
import { visibleMerchants } from '../../merchants';
import { askingOf, pageOfReport, reportRoutes } from '../serving/report-routes';
import { authorizations } from './served-authorizations';

export const authorizationRoutes = [
  ...reportRoutes(authorizations, authorizationCalls),

  route(authorizationEndpoints.listTerminalAuthorizations, async (call) => {
    const { services, caller, body, query } = call;
    const owner = await visibleMerchants(services.db, caller)
      .innerJoin('terminals', 'terminals.merchant_id', 'merchants.id')
      .select('merchants.code as merchantId')
      .where('terminals.code', '=', body.terminalId)
      .executeTakeFirstOrThrow(notFound);

    // As a filter it is checked against the caller's outlets, and a moved terminal's rows stay put.
    const filters = { ...body.filters, terminalId: { eq: body.terminalId } };
    return pageOfReport(
      authorizations,
      await askingOf(call, owner),
      { ...body, filters },
      query.type,
    );
  }),
];
