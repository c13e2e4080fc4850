import {
  auditEndpoints as endpoints,
  auditLogReport,
  institutionAuditLogReport,
} from '@tajir/contracts';
import { route } from '../../../platform/http/route';
import { exportReport } from '../export/export-report';
import { listingSource } from '../export/listing-source';
import { auditListing, auditReaderOf, findAuditEntry } from './audit-entries';

export const auditLogRoutes = [
  route(endpoints.listAuditEntries, async (call) => {
    const { services, query } = call;
    return auditListing(await auditReaderOf(call, query), query).page(services.db, query);
  }),

  route(endpoints.getAuditEntry, async (call) =>
    findAuditEntry(call.services.db, await auditReaderOf(call, call.query), call.params.id),
  ),

  route(endpoints.exportAuditEntries, async (call) => {
    const { services, caller, query, body } = call;
    const { columns, language = call.language } = body;
    const reader = await auditReaderOf({ services, caller, language }, body);
    const { scope } = reader;

    const report = scope.isAllMerchants ? institutionAuditLogReport : auditLogReport;
    const source = { ...listingSource(report, auditListing(reader, body)), scope, criteria: body };
    return exportReport(services, caller, source, { format: query.type, columns, language });
  }),
];
