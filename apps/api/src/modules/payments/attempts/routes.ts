import { payerEndpoints as endpoints } from '@tajir/contracts';
import { route } from '../../../platform/http/route';
import { notFound } from '../../../platform/refusal';
import { getLink } from '../links/get-link';
import { checkAttempt, findAttempt } from './check-attempt';
import { findLinkByToken } from './payer-link';
import { receiveCallback } from './receive-callback';
import { checkLink, startPayment } from './start-payment';

export const attemptRoutes = [
  route(endpoints.startPayment, async ({ services, params, query, origin }) => {
    const link = await findLinkByToken(services.db, params.token);
    return { redirectUrl: await startPayment(services, link, { ...origin, ...query }) };
  }),

  route(endpoints.checkPayment, async ({ services, params }) => {
    const link = await findLinkByToken(services.db, params.token);
    await checkLink(services, link.id);
  }),

  route(endpoints.returnFromGateway, async ({ services, params }) => {
    const attempt = await findAttempt(services.db, params.id);
    const url = attempt && (await getLink(services, attempt.link_id)).url;
    if (!attempt || !url) throw notFound();
    await checkAttempt(services, attempt);
    return url;
  }),

  route(endpoints.receiveCallback, async ({ services, params, callback }) => {
    await receiveCallback(services, params.id, callback);
    // IXOPAY repeats a callback until it reads exactly this.
    return 'OK';
  }),
];
