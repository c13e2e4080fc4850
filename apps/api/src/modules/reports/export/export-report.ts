import { LIMITS, type ExportFormat } from '@tajir/contracts';
import type { Language } from '@tajir/domain';
import { Readable } from 'node:stream';
import type { Snapshot } from '../../../platform/database/snapshot';
import type { Caller } from '../../../platform/http/caller';
import type { FileReply } from '../../../platform/http/route';
import { renderPdf, type PdfDocument } from '../../../platform/pdf/render-pdf';
import { Refusal } from '../../../platform/refusal';
import type { Services } from '../../../platform/services';
import { toSheet } from '../../../platform/tabular/writer/copied-sheet';
import { writeCopiedCsv } from '../../../platform/tabular/writer/write-copied-csv';
import { writeCsv } from '../../../platform/tabular/writer/write-csv';
import { writeXlsx } from '../../../platform/tabular/writer/write-xlsx';
import { XLSX_CONTENT_TYPE } from '../../../platform/tabular/writer/xlsx-parts';
import { recordAudit } from '../../audit';
import { exportColumns } from './export-columns';
import { printedRows, printedTotals } from './printed-tables';
import { reportFacts } from './report-facts';
import { reportSheet } from './report-sheet';
import type { ReportSource } from './report-source';
import { reportWords } from './report-words';

const CONTENT_TYPES: Record<ExportFormat, string> = {
  csv: 'text/csv; charset=utf-8',
  xlsx: XLSX_CONTENT_TYPE,
  pdf: 'application/pdf',
};

interface ExportOptions {
  format: ExportFormat;
  language: Language;
  columns?: readonly string[];
}

function checkRowCount(rows: number, format: ExportFormat): void {
  if (rows === 0) throw new Refusal('NOTHING_TO_EXPORT');
  if (format === 'pdf' && rows > LIMITS.pdfRows) {
    const values = { limit: LIMITS.pdfRows.toLocaleString('en'), rows: rows.toLocaleString('en') };
    throw new Refusal('TOO_MANY_PDF_ROWS', { values });
  }
}

function fileNameOf(
  { name, definition, scope, criteria }: ReportSource,
  format: ExportFormat,
): string {
  if (name) return `${name}.${format}`;
  const owner = scope.outlets?.length === 1 ? scope.outlets[0] : scope.merchants[0];
  const parts = [definition.name, !scope.isAllMerchants && owner?.code, criteria.from, criteria.to];
  return `${parts.filter(Boolean).join('_')}.${format}`;
}

function auditExport(services: Services, caller: Caller, source: ReportSource, file: object) {
  const { merchants, outlets } = source.scope;
  // The search is left out: someone may have typed a card number into it.
  const { from, to, dateBasis, filters } = source.criteria;
  return recordAudit(services.db, {
    action: 'report.exported',
    actor: caller,
    institutionId: caller.institution.id,
    merchantId: merchants.length === 1 ? merchants[0]?.id : caller.merchantId,
    subjectId: source.definition.name,
    details: {
      report: source.definition.name,
      ...file,
      from,
      to,
      dateBasis,
      filters,
      outlets: outlets?.map(({ code }) => code),
    },
  });
}

/** Streams a file, and frees its snapshot however that ends: finished, failed or abandoned. */
function streamFrom(snapshot: Snapshot, chunks: AsyncIterable<string | Buffer>): Readable {
  return Readable.from(chunks, { objectMode: false }).once('close', () => void snapshot.close());
}

/** Exports the whole of a report's filter, as it stands at this moment. */
export async function exportReport(
  services: Services,
  caller: Caller,
  source: ReportSource,
  { format, language, columns }: ExportOptions,
): Promise<FileReply> {
  const { institution } = caller;
  const file = { fileName: fileNameOf(source, format), contentType: CONTENT_TYPES[format] };
  const layout = {
    columns: exportColumns(source.definition, format, columns),
    words: reportWords(source.definition, language),
    language,
    timeZone: institution.timeZone,
  };

  const snapshot = await services.database.openSnapshot();
  try {
    const { rows, totals } = await source.readSummary(snapshot);
    checkRowCount(rows, format);
    await auditExport(services, caller, source, { format, rows });

    const copied = source.stored?.(snapshot, layout);
    const sheet = copied ? toSheet(copied) : reportSheet(layout, source.readRows(snapshot));
    if (format === 'csv') {
      const csv = copied ? writeCopiedCsv(copied) : writeCsv(sheet);
      return { ...file, content: streamFrom(snapshot, csv) };
    }
    if (format === 'xlsx') return { ...file, content: streamFrom(snapshot, writeXlsx(sheet)) };

    const document: PdfDocument = (await source.print?.(snapshot, language)) ?? {
      kind: 'table',
      title: sheet.title,
      isRightToLeft: sheet.isRightToLeft,
      issuer: institution.name,
      colour: institution.colour,
      logo: institution.logoUrl,
      facts: reportFacts(source, layout, services.now()),
      totals: totals && printedTotals(totals, language, source.definition.hasNoFees),
      table: await printedRows(layout, sheet),
    };
    await snapshot.close();
    return { ...file, content: await renderPdf(services.config, document) };
  } catch (error) {
    await snapshot.close();
    throw error;
  }
}
