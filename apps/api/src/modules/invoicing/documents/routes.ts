import { documentEndpoints as endpoints } from '@tajir/contracts';
import { route } from '../../../platform/http/route';
import { notFound } from '../../../platform/refusal';
import { findPayment } from '../../payments';
import { findRecord } from '../outlet-records';
import { invoiceOf } from './invoice';
import { asPdfFile } from './pdf-file';
import { receiptOf } from './receipt';

export const documentRoutes = [
  route(endpoints.downloadInvoice, async ({ services, caller, params, query }) => {
    const order = await findRecord(services.db, caller, 'orders', params.id);
    if (!order) throw notFound();
    return asPdfFile(services, await invoiceOf(services, order.id, query.language));
  }),

  route(endpoints.downloadReceipt, async ({ services, caller, params, query }) => {
    const payment = await findPayment(services.db, caller, params.id);
    if (!payment) throw notFound();
    return asPdfFile(services, await receiptOf(services, payment, query.language));
  }),
];
