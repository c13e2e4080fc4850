import { transactionEndpoints as endpoints, type ExportFormat } from '@tajir/contracts';
import { route, type Context } from '../../../platform/http/route';
import { requestedScope } from '../../merchants';
import { exportReport } from '../export/export-report';
import { getTransaction } from './get-transaction';
import { listTransactions } from './list-transactions';
import { selectTransactions } from './selection';
import { transactionsSource } from './transactions-source';

type ListContext =
  | Context<typeof endpoints.listMerchantTransactions>
  | Context<typeof endpoints.listOutletTransactions>
  | Context<typeof endpoints.listOutletsTransactions>;

type ExportContext =
  | Context<typeof endpoints.exportMerchantTransactions>
  | Context<typeof endpoints.exportOutletTransactions>
  | Context<typeof endpoints.exportReportAsPdf>;

async function list({ services: { db }, caller, body, query }: ListContext) {
  const selection = await selectTransactions(db, caller, body);
  const kind = query.type === 'all' ? undefined : query.type;
  return listTransactions(db, { ...selection, kind }, body);
}

async function download({ services, caller, body, language }: ExportContext, format: ExportFormat) {
  const selection = await selectTransactions(services.db, caller, body);
  return exportReport(services, caller, transactionsSource(selection), {
    format,
    columns: body.columns,
    language: body.language ?? language,
  });
}

export const transactionRoutes = [
  route(endpoints.listMerchantTransactions, list),
  route(endpoints.listOutletTransactions, list),
  route(endpoints.listOutletsTransactions, list),

  route(endpoints.getTransaction, async ({ services: { db }, caller, params, query }) =>
    getTransaction(db, await requestedScope(db, caller, query), params.id),
  ),

  route(endpoints.exportMerchantTransactions, (context) => download(context, context.query.type)),
  route(endpoints.exportOutletTransactions, (context) => download(context, context.query.type)),
  route(endpoints.exportReportAsXlsx, (context) => download(context, 'xlsx')),
  route(endpoints.exportReportAsPdf, (context) => download(context, 'pdf')),
];
