import { acrossMerchants, type ExportFormat } from '@tajir/contracts';
import type { Language } from '@tajir/domain';
import { authorize } from '../../../platform/http/authorize';
import type { Caller } from '../../../platform/http/caller';
import type { FileReply } from '../../../platform/http/route';
import type { Services } from '../../../platform/services';
import type { ScopeRequest } from '../../merchants';
import { exportReport } from '../export/export-report';
import { listingSource } from '../export/listing-source';
import type { ReportCriteria } from '../export/report-source';
import { askingFor } from './report-routes';
import type { ServedReport } from './served-report';

export interface DownloadCall<Criteria> {
  services: Services;
  caller: Caller;
  language: Language;
  body: Criteria & ReportCriteria & ScopeRequest & { columns?: string[]; language?: Language };
}

/** The rows and totals that the report's list shows for the same request, as a file. */
export async function downloadReport<Criteria>(
  report: ServedReport<Criteria, object>,
  call: DownloadCall<Criteria>,
  format: ExportFormat,
): Promise<FileReply> {
  const { services, caller, body } = call;
  authorize(caller, report.permission);
  const asking = await askingFor(report, call, body);
  const { listing, totals, download } = await report.select(asking, body);

  const definition = asking.scope.isAllMerchants
    ? acrossMerchants(report.definition)
    : report.definition;
  const source = listingSource(definition, listing, totals);
  return exportReport(
    services,
    caller,
    { ...source, scope: asking.scope, criteria: body, ...download },
    { format, columns: body.columns, language: body.language ?? call.language },
  );
}
