import { documentEndpoints as endpoints } from '@tajir/contracts';
import type { Db } from '../../../platform/database/database';
import type { Caller } from '../../../platform/http/caller';
import { route, type FileReply } from '../../../platform/http/route';
import { notFound } from '../../../platform/refusal';
import { recordAudit, type AuditAction } from '../../audit';
import { findPayment } from '../../payments';
import { findRecord } from '../outlet-records';
import { invoiceOf } from './invoice';
import { asPdfFile } from './pdf-file';
import { receiptOf } from './receipt';

function auditDownload(
  db: Db,
  caller: Caller,
  action: AuditAction,
  record: { id: string; merchantId: string },
  { fileName }: FileReply,
) {
  return recordAudit(db, {
    action,
    actor: caller,
    institutionId: caller.institution.id,
    merchantId: record.merchantId,
    subjectId: record.id,
    details: { fileName },
  });
}

export const documentRoutes = [
  route(endpoints.downloadInvoice, async ({ services, caller, params, query }) => {
    const order = await findRecord(services.db, caller, 'orders', params.id);
    if (!order) throw notFound();
    const file = await asPdfFile(services, await invoiceOf(services, order.id, query.language));
    await auditDownload(services.db, caller, 'order.invoice_downloaded', order, file);
    return file;
  }),

  route(endpoints.downloadReceipt, async ({ services, caller, params, query }) => {
    const payment = await findPayment(services.db, caller, params.id);
    if (!payment) throw notFound();
    const file = await asPdfFile(services, await receiptOf(services, payment, query.language));
    const record = { id: payment.id, merchantId: payment.merchant_id };
    await auditDownload(services.db, caller, 'payment.receipt_downloaded', record, file);
    return file;
  }),
];
