import * as v from 'valibot';
import { defineEndpoint } from './endpoint';
import { Code } from './fields';
import { exportFieldsOf, exportingCall, readingCall, scopeFields, sellingCall } from './invoicing';
import { INVOICING_RULES, RATE_LIMITS } from './limits';
import { pageFields, pageOf, withDateRange } from './lists';
import {
  LinkAnswer,
  LinkChange,
  LinkCriteria,
  LinkDetailAnswer,
  linksReport,
  NewLinkWithFurtherFields,
} from './payment-links';

/** Any other than the merchant's own is not found. */
export const GatewayParams = v.object({ gateway: v.string() });

const gatewayAnd = <Entries extends v.ObjectEntries>(entries: Entries) =>
  v.object({ ...GatewayParams.entries, ...entries });

const listFields = { ...LinkCriteria.entries, ...pageFields };

export const linkEndpoints = {
  listLinks: defineEndpoint({
    ...readingCall,
    summary: "List the payment links of all of a merchant's outlets",
    path: '/paymentLink',
    query: withDateRange(v.object({ ...scopeFields, ...listFields })),
    response: pageOf(LinkAnswer),
  }),

  listOutletLinks: defineEndpoint({
    ...readingCall,
    summary: "List an outlet's payment links",
    path: '/{gateway}/paymentLink/outlet/{outletId}',
    params: gatewayAnd({ outletId: Code }),
    query: withDateRange(v.object(listFields)),
    response: pageOf(LinkAnswer),
  }),

  getLink: defineEndpoint({
    ...readingCall,
    summary: 'Get a payment link, with its payments and timeline',
    path: '/paymentLink/{id}',
    params: v.object({ id: v.string() }),
    response: LinkDetailAnswer,
  }),

  createLinks: defineEndpoint({
    ...sellingCall,
    summary: 'Create and send payment links: all of them, or none',
    method: 'POST',
    path: '/{gateway}/paymentLink',
    rateLimit: RATE_LIMITS.selling,
    idempotency: 'optional',
    params: GatewayParams,
    body: v.object({
      paymentLinks: v.pipe(
        v.array(NewLinkWithFurtherFields),
        v.nonEmpty(),
        v.maxLength(INVOICING_RULES.linksPerCall),
      ),
    }),
    status: 201,
    response: pageOf(LinkAnswer),
  }),

  updateLink: defineEndpoint({
    ...sellingCall,
    summary: 'Deactivate, reactivate, cancel or reschedule a payment link',
    method: 'PATCH',
    path: '/{gateway}/paymentLink',
    params: GatewayParams,
    body: LinkChange,
    response: LinkDetailAnswer,
  }),

  sendNotification: defineEndpoint({
    ...sellingCall,
    summary: 'Send a payment link again, by its own ID or that of its order',
    method: 'POST',
    path: '/{gateway}/send-notification/{id}',
    rateLimit: RATE_LIMITS.selling,
    params: gatewayAnd({ id: v.string() }),
    /** Without it, as it was first sent or, if it was not, to every address that it has. */
    query: v.object({ via: v.optional(v.picklist(['email', 'sms', 'both'])) }),
    response: LinkAnswer,
  }),

  exportLinks: defineEndpoint({
    ...exportingCall,
    summary: 'Download payment links',
    path: '/paymentLink/export',
    body: withDateRange(
      v.object({ ...LinkCriteria.entries, ...exportFieldsOf(linksReport.columns) }),
    ),
  }),
};
