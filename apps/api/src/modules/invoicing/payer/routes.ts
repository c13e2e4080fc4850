import { payerEndpoints as endpoints } from '@tajir/contracts';
import { route } from '../../../platform/http/route';
import { notFound } from '../../../platform/refusal';
import type { Services } from '../../../platform/services';
import { readPayerLink, readPayment } from '../../payments';
import { invoiceOf } from '../documents/invoice';
import { asPdfFile } from '../documents/pdf-file';
import { receiptOf } from '../documents/receipt';
import { readOrder, toOrder } from '../orders/queries';

/** A dead link opens none of its orders, which may since have another customer and another link. */
async function openLink(services: Services, token: string) {
  const link = await readPayerLink(services, token);
  const isDead = link.page.state === 'canceled' || link.page.state === 'expired';
  return isDead ? { ...link, orderIds: [] } : link;
}

export const payerRoutes = [
  route(endpoints.getPayerPage, async ({ services, params }) => {
    const { page, orderIds } = await openLink(services, params.token);
    const rows = await Promise.all(orderIds.map((id) => readOrder(services.db, id)));
    return { ...page, orders: rows.map(toOrder) };
  }),

  route(endpoints.downloadPayerInvoice, async ({ services, params, query }) => {
    const { page, orderIds } = await openLink(services, params.token);
    if (!orderIds.includes(params.id)) throw notFound();
    const language = query.language ?? page.language;
    return asPdfFile(services, await invoiceOf(services, params.id, language));
  }),

  route(endpoints.downloadPayerReceipt, async ({ services, params, query }) => {
    const { payment } = await openLink(services, params.token);
    if (!payment) throw notFound();
    const row = await readPayment(services.db, payment.id);
    return asPdfFile(services, await receiptOf(services, row, query.language));
  }),
];
