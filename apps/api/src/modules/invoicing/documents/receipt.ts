import type { Order, Payment } from '@tajir/contracts';
import { FALLBACK_LANGUAGE, leftToRight, nameOfCardType, type Language } from '@tajir/domain';
import type { Db } from '../../../platform/database/database';
import type { BillDocument, Labelled } from '../../../platform/pdf/bill-document';
import { printable } from '../../../platform/pdf/printable';
import type { Services } from '../../../platform/services';
import { readSeller, toPayment, wireAmount, type PaymentRow } from '../../payments';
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

function readLinkOf(db: Db, { link_id }: PaymentRow) {
  const links = db.selectFrom('payment_links').select(['description', 'language']);
  return link_id ? links.where('id', '=', link_id).executeTakeFirst() : undefined;
}

function factsOf({ t, timeOf }: Words, payment: Payment, orders: Order[]): Labelled[] {
  const { cardType, cardNumber } = payment;
  const card = [cardType && nameOfCardType(cardType), cardNumber && `•••• ${cardNumber.slice(-4)}`];
  const method = card.filter(Boolean).join(' ') || t(`documents.methods.${payment.method}`);
  const facts: [string, string | null | undefined][] = [
    [t('payer.facts.reference'), payment.id],
    [t('documents.invoiceNumber'), orders.length === 1 ? orders[0]?.label : null],
    [t('payer.facts.paidAt'), timeOf(payment.paidAt)],
    [t('documents.method'), method],
    [t('documents.authorizationCode'), payment.authorizationCode],
    [t('documents.rrn'), payment.rrn],
  ];
  return facts.flatMap(([label, value]) => (value ? [{ label, value }] : []));
}

/** One order is given line by line, several by their numbers, and a plain link by its words. */
function whatWasPaid(words: Words, orders: Order[], link: Labelled) {
  const { t, figure } = words;
  const [order, ...others] = orders;
  if (order && others.length === 0) {
    return { table: linesTable(words, order), sums: orderSums(words, order) };
  }

  const columns = [
    { header: t('documents.description') },
    { header: t('payer.details.amount'), isNumeric: true },
  ];
  const invoiceRows = orders.map(({ label, total }) => [
    t('payer.details.invoice', { label: leftToRight(label) }),
    figure(total),
  ]);
  const rows = order ? invoiceRows : [[printable(link.label), figure(link.value)]];
  return { table: { columns, rows }, sums: [] };
}

function notesOf({ t, money, dayOf }: Words, { flag, refunds }: Payment): Labelled[] {
  const refundLines = refunds.flatMap(({ status, amount, createdAt }) => {
    if (status === 'FAILED') return [];
    const values = { amount: leftToRight(money(amount)), day: dayOf(createdAt) };
    return t(`documents.refund.${status}`, values);
  });
  const notes = [
    { label: t('documents.note'), value: flag ? t('documents.flagged') : '' },
    { label: t('documents.refunds'), value: refundLines.join('\n') },
  ];
  return notes.filter(({ value }) => value);
}

function receiptStatus(words: Words, payment: Payment): BillDocument['status'] {
  if (payment.refunded === payment.amount) return statusOf(words, 'REFUNDED');
  return statusOf(words, /[1-9]/.test(payment.refunded) ? 'PARTIALLY_REFUNDED' : 'PAID');
}

/** Without a language, it is in the link's or, for cash, the customer's. */
export async function receiptOf(
  { db }: Services,
  row: PaymentRow,
  language?: Language,
): Promise<NamedDocument> {
  const payment = await toPayment(db, row);
  const link = await readLinkOf(db, row);
  const orders = await Promise.all(
    payment.allocations.map(async ({ orderId }) => toOrder(await readOrder(db, orderId))),
  );
  const customer = orders[0] && (await readCustomer(db, orders[0].customerId));
  const { seller, institution } = await readSeller(db, row.outlet_id);
  const ownLanguage = link?.language ?? customer?.language ?? FALLBACK_LANGUAGE;
  const words = wordsFor(institution, language ?? ownLanguage, row.currency);
  const { t } = words;

  const { table, sums } = whatWasPaid(words, orders, {
    label: link?.description ?? t('documents.paymentLink'),
    value: wireAmount(BigInt(row.amount_minor) - BigInt(row.surcharge_minor), row.currency),
  });
  const heading = t('documents.receivedFrom');
  const payer = customer
    ? customerParty(words, heading, customer)
    : row.payer_name && { heading, name: printable(row.payer_name), lines: [] };

  return {
    name: `receipt_${payment.id.slice(0, 8)}`,
    document: {
      ...letterhead(words, payment.id),
      title: t('documents.receipt'),
      status: receiptStatus(words, payment),
      facts: factsOf(words, payment, orders),
      parties: [sellerParty(t('documents.paidTo'), seller), ...(payer ? [payer] : [])],
      headline: { label: t('documents.amountPaid'), value: words.money(payment.amount) },
      table,
      sums: [
        ...sums,
        ...sumRow(words, t('payer.details.surcharge'), payment.surcharge),
        ...totalRow(words, t('payer.details.total'), payment.amount),
        ...sumRow(words, t('payer.facts.refunded'), `-${payment.refunded}`),
      ],
      notes: notesOf(words, payment),
    },
  };
}
