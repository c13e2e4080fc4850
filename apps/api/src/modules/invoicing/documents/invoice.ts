import type { Order } from '@tajir/contracts';
import { leftToRight, spellDay, type Language } from '@tajir/domain';
import type { Db } from '../../../platform/database/database';
import type { BillDocument } from '../../../platform/pdf/bill-document';
import { printable } from '../../../platform/pdf/printable';
import type { Services } from '../../../platform/services';
import {
  getLink,
  latestLinkOfOrder,
  readPayment,
  readSeller,
  toPayment,
  wireAmount,
} from '../../payments';
import { readCustomer } from '../customers/queries';
import { readOrder, toOrder } from '../orders/queries';
import {
  customerParty,
  letterhead,
  linesTable,
  orderSums,
  sellerParty,
  statusOf,
  sumRow,
  totalRow,
  wordsFor,
  type Words,
} from './bill-parts';
import type { NamedDocument } from './pdf-file';

/** How the invoice stands: its headline, and the sums that follow the tax. */
type Standing = Pick<BillDocument, 'headline' | 'sums'>;

function unpaid(words: Words, order: Order): Standing {
  const { t, money } = words;
  const label = t(order.status === 'PENDING' ? 'documents.amountDue' : 'payer.details.total');
  const text = order.status === 'PENDING' ? undefined : t('documents.nothingDue');
  return {
    headline: { label, value: money(order.total), text },
    sums: totalRow(words, t('payer.details.total'), order.total),
  };
}

async function open(services: Services, words: Words, order: Order): Promise<Standing> {
  const { t, money } = words;
  const { headline, sums } = unpaid(words, order);
  const latest = await latestLinkOfOrder(services.db, order.id);
  const link = latest?.status === 'PENDING' && (await getLink(services, latest.id));
  if (!link || !link.url) return { headline, sums };

  const amount = leftToRight(money(link.total));
  const invoices = leftToRight(link.description ?? '');
  if (link.amount !== order.total) {
    const text = t('documents.payTogether', { invoices, amount });
    return { headline: { ...headline, text, url: link.url }, sums };
  }

  const surcharge = sumRow(words, t('payer.details.surcharge'), link.surcharge);
  const byCard = [...surcharge, ...totalRow(words, t('documents.totalByCard'), link.total)];
  const hasSurcharge = surcharge.length > 0;
  const text = hasSurcharge ? t('documents.payWithSurcharge', { amount }) : t('documents.pay');
  return {
    headline: { ...headline, text, url: link.url },
    sums: hasSurcharge ? [...sums, ...byCard] : sums,
  };
}

async function surchargeShareOf(db: Db, orderId: string): Promise<bigint> {
  const { amount_minor, total_minor } = await db
    .selectFrom('payment_allocations')
    .innerJoin('orders', 'orders.id', 'payment_allocations.order_id')
    .select(['amount_minor', 'total_minor'])
    .where('order_id', '=', orderId)
    .executeTakeFirstOrThrow();
  return BigInt(amount_minor) - BigInt(total_minor);
}

async function paid({ db }: Services, words: Words, order: Order, paymentId: string) {
  const { t, money, dayOf } = words;
  const payment = await toPayment(db, await readPayment(db, paymentId));
  const share = payment.allocations.find(({ orderId }) => orderId === order.id);
  const { amount, refunded } = share ?? payment;
  const surcharge = await surchargeShareOf(db, order.id);

  return {
    headline: {
      label: t('documents.amountPaid'),
      value: money(amount),
      text: t(`documents.paidBy.${payment.method}`, { day: dayOf(payment.paidAt) }),
    },
    sums: [
      ...sumRow(words, t('payer.details.surcharge'), wireAmount(surcharge, order.currency)),
      ...totalRow(words, t('payer.details.total'), amount),
      ...sumRow(words, t('payer.facts.refunded'), `-${refunded}`),
    ],
  };
}

function standingOf(services: Services, words: Words, order: Order) {
  if (order.referenceUuid) return paid(services, words, order, order.referenceUuid);
  return order.status === 'PENDING' ? open(services, words, order) : unpaid(words, order);
}

/** Without a language, it is in the customer's. */
export async function invoiceOf(
  services: Services,
  orderId: string,
  language?: Language,
): Promise<NamedDocument> {
  const { db } = services;
  const row = await readOrder(db, orderId);
  const order = toOrder(row);
  const customer = await readCustomer(db, order.customerId);
  const { seller, institution } = await readSeller(db, row.outlet_id);
  const words = wordsFor(institution, language ?? customer.language, order.currency);
  const { t } = words;
  const { headline, sums } = await standingOf(services, words, order);
  const note = order.note?.split(/\r?\n/).map(printable).join('\n');

  return {
    name: order.label,
    document: {
      ...letterhead(words, order.label),
      title: t('documents.invoice'),
      status: statusOf(words, order.status),
      facts: [
        { label: t('documents.invoiceNumber'), value: order.label },
        { label: t('documents.issuedOn'), value: words.dayOf(order.createdAt) },
        { label: t('documents.dueOn'), value: spellDay(order.expiresOn, words.language) },
      ],
      parties: [
        sellerParty(t('documents.from'), seller),
        customerParty(words, t('documents.billedTo'), customer),
      ],
      headline,
      table: linesTable(words, order),
      sums: [...orderSums(words, order), ...sums],
      notes: note ? [{ label: t('documents.note'), value: note }] : [],
    },
  };
}
