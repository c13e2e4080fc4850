import { linkEndpoints as endpoints, type LinkCriteria } from '@tajir/contracts';
import type { PageRequest } from '../../../platform/database/keyset';
import type { Caller } from '../../../platform/http/caller';
import { route } from '../../../platform/http/route';
import type { Services } from '../../../platform/services';
import { requestedScope, type ScopeRequest } from '../../merchants';
import { inBooks } from '../books/books';
import { checkGatewayInPath, findPlace } from '../books/selling-rules';
import { changeLink } from './change-link';
import { createLinks } from './create-links';
import { findLink, getLinkDetail, getLinks } from './get-link';
import { linkListing } from './link-rows';

async function listLinks(
  services: Services,
  caller: Caller,
  request: ScopeRequest & LinkCriteria & PageRequest,
) {
  const scope = await requestedScope(services.db, caller, request);
  return linkListing(services, scope, request, caller.institution.timeZone).page(
    services.db,
    request,
  );
}

export const linkRoutes = [
  route(endpoints.listLinks, ({ services, caller, query }) => listLinks(services, caller, query)),

  route(endpoints.listOutletLinks, async ({ services, caller, params, query }) => {
    const { merchantId } = await findPlace(services.db, caller, params);
    await checkGatewayInPath(services, merchantId, params.gateway);
    return listLinks(services, caller, { ...query, outletId: params.outletId });
  }),

  route(endpoints.getLink, async ({ services, caller, params }) => {
    const { id } = await findLink(services.db, caller, params.id);
    return getLinkDetail(services, id);
  }),

  route(endpoints.createLinks, async (context) => {
    const { services, caller, params, body, language, idempotencyKey } = context;
    const request = { ...params, links: body.paymentLinks, language, idempotencyKey };
    const ids = await createLinks(services, caller, request);
    return { data: await getLinks(services, ids), nextCursor: null };
  }),

  route(endpoints.updateLink, async ({ services, caller, params, body }) => {
    const { id, merchantId } = await findLink(services.db, caller, body.id);
    await checkGatewayInPath(services, merchantId, params.gateway);
    await inBooks(services, { merchantId, caller }, (books) => changeLink(books, body));
    return getLinkDetail(services, id);
  }),
];
