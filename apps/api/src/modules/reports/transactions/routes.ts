import { transactionCalls, transactionEndpoints as endpoints } from '@tajir/contracts';
import { route } from '../../../platform/http/route';
import { downloadReport } from '../serving/download-report';
import { reportRoutes } from '../serving/report-routes';
import { transactions } from './served-transactions';

export const transactionRoutes = [
  ...reportRoutes(transactions, transactionCalls),
  route(endpoints.exportMerchantTransactions, (call) =>
    downloadReport(transactions, call, call.query.type),
  ),
  route(endpoints.exportOutletTransactions, (call) =>
    downloadReport(transactions, call, call.query.type),
  ),
];
