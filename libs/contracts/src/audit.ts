import * as v from 'valibot';
import { defineEndpoint } from './endpoint';
import { CalendarDay, Code, IdParams, Instant, Known, requiredText } from './fields';
import { matchFilter, pageFields, pageOf, Search, sortBy, withDateRange } from './lists';
import { EXPORT_FORMATS, type ReportDefinition } from './report';
import { layoutFieldsOf } from './report-calls';

/** Apart from `action` and `details`, which are as stored, its words are in the request's language. */
export const AuditEntry = v.object({
  id: v.string(),
  occurredAt: Instant,
  /** The kind of record and what happened to it: `import.committed`. */
  action: v.string(),
  actorName: v.string(),
  /** As it was at the time. Null for a scheduled job, a command or a payer. */
  actorEmail: Known,
  /** What people call the record that was acted on: its number or its name, say. */
  subject: Known,
  subjectId: Known,
  merchantId: Known,
  merchantName: Known,
  ipAddress: Known,
  requestId: Known,
  details: v.record(v.string(), v.unknown()),
  changes: v.array(v.object({ label: v.string(), before: Known, after: Known })),
  /** The details that are not changes. */
  otherDetails: v.array(v.object({ label: v.string(), value: v.string() })),
  /** The last two lists again, as three cells of a table. */
  before: Known,
  after: Known,
  facts: Known,
});
export type AuditEntry = v.InferOutput<typeof AuditEntry>;

export const auditLogReport = {
  name: 'auditLog',
  columns: [
    { key: 'occurredAt', type: 'instant' },
    { key: 'actorName', type: 'text' },
    { key: 'actorEmail', type: 'code' },
    { key: 'action', type: 'choice' },
    { key: 'subject', type: 'text' },
    { key: 'merchantName', type: 'text' },
    { key: 'merchantId', type: 'code' },
    { key: 'before', type: 'text' },
    { key: 'after', type: 'text' },
    { key: 'facts', type: 'text' },
    { key: 'ipAddress', type: 'code' },
    { key: 'subjectId', type: 'code' },
    { key: 'requestId', type: 'code' },
  ],
  mainColumns: ['occurredAt', 'actorName', 'action', 'subject'],
  sortKeys: ['occurredAt'],
} as const satisfies ReportDefinition<keyof AuditEntry>;
export type AuditColumn = (typeof auditLogReport.columns)[number]['key'];

/** Many entries are about no merchant, so that column comes last. */
export const institutionAuditLogReport = {
  ...auditLogReport,
  mainColumns: [...auditLogReport.mainColumns, 'merchantName'],
} as const satisfies ReportDefinition<AuditColumn>;

export const AuditCriteria = v.object({
  from: v.optional(CalendarDay),
  to: v.optional(CalendarDay),
  /** Words of the person, the action, the merchant or the record. */
  search: Search,
  filters: v.optional(
    v.strictObject({
      action: matchFilter(requiredText(100)),
      /** Part of a name or an email. */
      actorName: v.optional(v.strictObject({ eq: Search })),
      /** Part of a name or a merchant ID. */
      merchantName: v.optional(v.strictObject({ eq: Search })),
    }),
  ),
  sort: sortBy(auditLogReport.sortKeys, '-occurredAt'),
});
export type AuditCriteria = v.InferOutput<typeof AuditCriteria>;

/** Without it, an admin's whole institution, or the merchant that an owner is working in. */
const scopeFields = { merchantId: v.optional(Code) };

const auditCall = { base: 'general', permission: 'audit:read' } as const;

export const auditEndpoints = {
  listAuditEntries: defineEndpoint({
    ...auditCall,
    summary: "List the audit log: an admin's institution, or what an owner's team did",
    method: 'GET',
    path: '/audit',
    query: withDateRange(v.object({ ...scopeFields, ...AuditCriteria.entries, ...pageFields })),
    response: pageOf(AuditEntry),
  }),

  getAuditEntry: defineEndpoint({
    ...auditCall,
    summary: 'Get an entry of the audit log',
    method: 'GET',
    path: '/audit/{id}',
    params: IdParams,
    query: v.object(scopeFields),
    response: AuditEntry,
  }),

  exportAuditEntries: defineEndpoint({
    ...auditCall,
    summary: 'Download the audit log',
    method: 'POST',
    path: '/audit/export',
    query: v.object({ type: v.optional(v.picklist(EXPORT_FORMATS), 'csv') }),
    body: withDateRange(
      v.object({ ...scopeFields, ...AuditCriteria.entries, ...layoutFieldsOf(auditLogReport) }),
    ),
    response: 'file',
  }),
};
