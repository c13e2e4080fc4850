import { call, download } from '@tajir/api-client';
import { useSession } from '@tajir/auth-session';
import {
  AuditCriteria,
  auditEndpoints,
  auditLogReport,
  institutionAuditLogReport,
  type AuditColumn,
  type AuditEntry,
} from '@tajir/contracts';
import {
  ListView,
  useList,
  useReportWords,
  type ReportCells,
  type ReportFilter,
} from '@tajir/data-kit';
import { useTranslation } from 'react-i18next';
import { AuditEntryDetail } from './audit-entry-detail';
import classes from './audit.module.css';

/** Under a name of its own, so that its choice of columns is remembered apart. */
const INSTITUTION_REPORT = {
  ...institutionAuditLogReport,
  name: 'institutionAuditLog',
  wordsFrom: auditLogReport.name,
};

const inOneLine = (key: AuditColumn) => (entry: AuditEntry) => (
  <bdi className={classes.line}>{entry[key]}</bdi>
);

const CELLS: ReportCells<AuditColumn, AuditEntry> = {
  subject: inOneLine('subject'),
  before: inOneLine('before'),
  after: inOneLine('after'),
  facts: inOneLine('facts'),
};

function useAuditFilters(isAcrossMerchants: boolean): ReportFilter[] {
  const { t, i18n } = useTranslation();
  const words = useReportWords(auditLogReport);
  const options = Object.entries(t('reports.auditLog.choices.action', { returnObjects: true }))
    .map(([value, label]) => ({ value, label }))
    .toSorted((a, b) => a.label.localeCompare(b.label, i18n.language));
  const textFilter = (field: AuditColumn) =>
    ({ kind: 'text', field, label: words.header(field) }) as const;

  return [
    textFilter('actorName'),
    { kind: 'choice', field: 'action', label: words.header('action'), options },
    ...(isAcrossMerchants ? [textFilter('merchantName')] : []),
  ];
}

/** One merchant's entries or, without `merchantId`, all that the user may see. */
export function AuditList({ merchantId: chosenId }: { merchantId?: string }) {
  const { t, i18n } = useTranslation();
  const session = useSession();
  const merchantId = chosenId ?? session.merchantId ?? undefined;
  const isAcrossMerchants = merchantId === undefined;

  const list = useList<AuditColumn, AuditEntry, AuditCriteria>({
    report: isAcrossMerchants ? INSTITUTION_REPORT : auditLogReport,
    schema: AuditCriteria,
    source: {
      // The server puts the details into words.
      key: [session.institution.code, merchantId, i18n.language],
      loadPage: (request, signal) =>
        call(auditEndpoints.listAuditEntries, { query: { merchantId, ...request } }, { signal }),
      download: (criteria, { format, ...layout }) =>
        download(auditEndpoints.exportAuditEntries, {
          query: { type: format },
          body: { merchantId, ...criteria, ...layout },
        }),
    },
    dates: { label: t('audit.date') },
    filters: useAuditFilters(isAcrossMerchants),
  });

  return (
    <ListView
      list={list}
      cells={CELLS}
      texts={{ search: t('audit.search'), ...t('audit.empty', { returnObjects: true }) }}
      detail={{
        title: t('audit.entry.title'),
        load: (id, signal) =>
          call(auditEndpoints.getAuditEntry, { params: { id }, query: { merchantId } }, { signal }),
        render: (entry) => <AuditEntryDetail entry={entry} />,
      }}
    />
  );
}
