import { LIMITS, requestEndpoints as endpoints, requestsReport } from '@tajir/contracts';
import { buffer } from 'node:stream/consumers';
import { route } from '../../../platform/http/route';
import { notFound } from '../../../platform/refusal';
import { requestedScope } from '../../merchants';
import { wireAmount } from '../../payments';
import { exportReport, listingSource } from '../../reports';
import { createRequest } from './create-request';
import { describeRequest } from './describe-request';
import { readBankAdvice, requestIbanChange } from './iban-change';
import { findRefundableSale } from './refundable-sale';
import { isStaff } from './request-rights';
import { requestListing } from './request-rows';
import { updateRequest } from './update-request';

export const requestRoutes = [
  route(endpoints.createRequest, async ({ services, caller, body }) =>
    describeRequest(services, caller, await createRequest(services, caller, body)),
  ),

  route(endpoints.requestIbanChange, async ({ services, caller, receiveUpload }) => {
    const upload = await receiveUpload(LIMITS.documentBytes, ({ content }) => buffer(content));
    const id = await requestIbanChange(services, caller, upload.fields, upload.stored);
    return describeRequest(services, caller, id);
  }),

  route(endpoints.getRefundableAmount, async ({ services: { db }, caller, params, query }) => {
    const scope = await requestedScope(db, caller, query);
    const { sale, maximumMinor } = await findRefundableSale(db, scope, params.id);
    return { refundAmount: wireAmount(maximumMinor, sale.currency), currency: sale.currency };
  }),

  route(endpoints.listInstitutionRequests, ({ services, caller, params, query }) => {
    if (params.fiCode !== caller.institution.code) throw notFound();
    return requestListing(caller, query).page(services.db, query);
  }),

  route(endpoints.listMerchantRequests, async ({ services: { db }, caller, params, query }) => {
    const scope = await requestedScope(db, caller, params);
    return requestListing(caller, query, scope).page(db, query);
  }),

  route(endpoints.getRequest, ({ services, caller, params }) =>
    describeRequest(services, caller, params.id),
  ),

  route(endpoints.downloadBankAdvice, ({ services, caller, params }) =>
    readBankAdvice(services, caller, params.id),
  ),

  route(endpoints.updateRequest, async ({ services, caller, body }) => {
    await updateRequest(services, caller, body);
    return describeRequest(services, caller, body.id);
  }),

  route(endpoints.exportRequests, async ({ services, caller, language, query, body }) => {
    const scope = await requestedScope(services.db, caller, {
      ...body,
      allMerchants: isStaff(caller),
    });
    const listing = requestListing(caller, body, scope);
    const source = { ...listingSource(requestsReport, listing), scope, criteria: body };
    return exportReport(services, caller, source, {
      format: query.type,
      columns: body.columns,
      language: body.language ?? language,
    });
  }),
];
