import { GATEWAY_NAMES } from '@tajir/contracts';
import type { Language } from '@tajir/domain';
import { resources, type Messages } from '@tajir/locales';

type Words = Record<string, string>;

export interface AuditWords {
  texts: Pick<Messages['audit'], 'system' | 'yes' | 'no' | 'allOutlets' | 'separator'>;
  /** A field that has no words keeps its wire name, and a value stays as it was stored. */
  label: (field: string) => string;
  value: (field: string, value: string) => string;
}

// A stored value may be anyone's text, such as "constructor".
const lookUp = <Value>(entries: Record<string, Value> | undefined, key: string) =>
  entries && Object.hasOwn(entries, key) ? entries[key] : undefined;

/** The log borrows the words of the screens where each field is seen, and adds what those lack. */
export function auditWords(language: Language): AuditWords {
  const messages: Messages = resources[language];
  const { applicationWords, audit, auth, bulk, imports, institutions, invoicing } = messages;
  const { legal, merchants, reports, review, shell } = messages;

  const labels: Words = {
    ...institutions.fields,
    ...reports.requests.columns,
    ...reports.merchants.columns,
    ...merchants.terminals.fields,
    ...reports.transactions.columns,
    ...reports.paymentLinks.columns,
    ...reports.orders.columns,
    ...reports.products.columns,
    ...reports.customers.columns,
    ...applicationWords.fields,
    ...audit.fields,
    userType: audit.fields.role,
  };

  const values: Record<string, Words> = {
    ...audit.values,
    action: reports.auditLog.choices.action,
    application: shell.applications,
    businessIndustry: applicationWords.industries,
    businessType: applicationWords.businessTypes,
    document: legal.titles,
    documentKind: applicationWords.documentKinds,
    gateway: GATEWAY_NAMES,
    kind: {
      ...applicationWords.documentKinds,
      ...reports.exceptions.choices.kind,
      ...imports.kinds,
      ...Object.fromEntries(Object.entries(bulk.kinds).map(([kind, { name }]) => [kind, name])),
    },
    language: reports.customers.choices.language,
    merchantType: applicationWords.merchantTypes,
    method: reports.refunds.choices.method,
    notificationType: invoicing.notify,
    report: Object.fromEntries(Object.entries(reports).map(([name, { title }]) => [name, title])),
    requestType: reports.requests.choices.requestType,
    role: auth.roles,
    services: review.services,
    userType: auth.roles,
    status: {
      ...reports.merchants.choices.status,
      ...reports.requests.choices.status,
      ...applicationWords.statuses,
      ...reports.paymentLinks.choices.status,
    },
    type: {
      ...reports.transactions.choices.type,
      ...reports.paymentLinks.choices.type,
      ...audit.values.type,
    },
  };

  return {
    texts: audit,
    label: (field) => lookUp(labels, field) ?? field,
    value: (field, value) => lookUp(lookUp(values, field), value) ?? value,
  };
}
