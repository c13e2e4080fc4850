import {
  customerEndpoints,
  customersReport,
  linkEndpoints,
  linksReport,
  orderEndpoints,
  ordersReport,
  productEndpoints,
  productsReport,
  refundEndpoints,
  refundsReport,
  roleMay,
  type ExportFormat,
  type ReportDefinition,
} from '@tajir/contracts';
import type { Language } from '@tajir/domain';
import type { Listing } from '../../../platform/database/listing';
import type { Caller } from '../../../platform/http/caller';
import { route } from '../../../platform/http/route';
import { Refusal } from '../../../platform/refusal';
import type { Services } from '../../../platform/services';
import { customerListing, orderListing, productListing } from '../../invoicing';
import { requestedScope, type DataScope, type ScopeRequest } from '../../merchants';
import { linkListing, refundListing } from '../../payments';
import { exportReport } from '../export/export-report';
import { listingSource, type Exportable } from '../export/listing-source';
import type { ReportCriteria } from '../export/report-source';

interface ExportCall {
  services: Services;
  caller: Caller;
  language: Language;
  query: { type: ExportFormat };
  body: ScopeRequest & ReportCriteria & { columns?: string[]; language?: Language };
}

async function download<Key extends string>(
  { services, caller, language, query, body }: ExportCall,
  definition: ReportDefinition<Key>,
  listingIn: (scope: DataScope) => Listing<Exportable<NoInfer<Key>>>,
) {
  const scope = await requestedScope(services.db, caller, body);
  const source = { ...listingSource(definition, listingIn(scope)), scope, criteria: body };
  return exportReport(services, caller, source, {
    format: query.type,
    columns: body.columns,
    language: body.language ?? language,
  });
}

function productsReportFor({ caller, body }: ExportCall) {
  if (roleMay(caller.role, 'costs:read')) return productsReport;
  if (body.columns?.includes('costPrice')) throw new Refusal('FORBIDDEN');
  const columns = productsReport.columns.filter(({ key }) => key !== 'costPrice');
  return { ...productsReport, columns };
}

export const invoicingExportRoutes = [
  route(customerEndpoints.exportCustomers, (call) =>
    download(call, customersReport, (scope) =>
      customerListing(scope, call.body, call.caller.institution),
    ),
  ),

  route(productEndpoints.exportProducts, (call) =>
    download(call, productsReportFor(call), (scope) =>
      productListing(scope, call.body, call.caller.role),
    ),
  ),

  route(orderEndpoints.exportOrders, (call) =>
    download(call, ordersReport, (scope) =>
      orderListing(scope, call.body, call.caller.institution),
    ),
  ),

  route(linkEndpoints.exportLinks, (call) =>
    download(call, linksReport, (scope) =>
      linkListing(call.services, scope, call.body, call.caller.institution.timeZone),
    ),
  ),

  route(refundEndpoints.exportRefunds, (call) =>
    download(call, refundsReport, (scope) =>
      refundListing(scope, call.body, call.caller.institution.timeZone),
    ),
  ),
];
