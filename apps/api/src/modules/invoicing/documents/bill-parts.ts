import type { Institution, Order, OrderStatus } from '@tajir/contracts';
import {
  formatAmount,
  isolated,
  leftToRight,
  spellDay,
  zoneClock,
  type Language,
} from '@tajir/domain';
import type { BillDocument, BillTone, Party } from '../../../platform/pdf/bill-document';
import { letterheadOf } from '../../../platform/pdf/letterhead';
import { printable } from '../../../platform/pdf/printable';
import type { PdfTable } from '../../../platform/pdf/table-document';
import { translatorFor } from '../../../platform/translate';
import { fullNameOf, type CustomerRow } from '../customers/queries';

// What an invoice and a receipt have in common.

type Sums = BillDocument['sums'];

const TONES: Record<OrderStatus, BillTone> = {
  PENDING: 'waiting',
  PAID: 'good',
  PARTIALLY_REFUNDED: 'good',
  REFUNDED: 'ended',
  EXPIRED: 'ended',
  CANCELED: 'ended',
};

/** The words and formats of one document. */
export function wordsFor(institution: Institution, language: Language, currency: string) {
  const t = translatorFor(language);
  const wallTime = (instant: string) =>
    zoneClock(institution.timeZone).toWallTime(new Date(instant));
  const dayOf = (instant: string) => spellDay(wallTime(instant).slice(0, 10), language);

  return {
    t,
    institution,
    language,
    figure: (amount: string) => formatAmount(amount, currency),
    money: (amount: string) => `${formatAmount(amount, currency)} ${currency}`,
    dayOf,
    timeOf: (instant: string) =>
      t('documents.dayAndTime', {
        day: dayOf(instant),
        time: wallTime(instant).slice(11, 16),
        zone: leftToRight(`(${institution.timeZone})`),
      }),
  };
}
export type Words = ReturnType<typeof wordsFor>;

export function letterhead({ t, institution, language }: Words, subject: string) {
  const footer = [
    isolated(subject),
    t('payer.processedBy', { institution: isolated(institution.name) }),
  ];
  return { kind: 'bill', ...letterheadOf(institution, language, footer) } as const;
}

export const statusOf = ({ t }: Words, status: OrderStatus) => ({
  label: t(`documents.statuses.${status}`),
  tone: TONES[status],
});

export interface Seller {
  merchantName: string;
  outletName: string;
}

export const sellerParty = (heading: string, { merchantName, outletName }: Seller): Party => ({
  heading,
  name: printable(merchantName),
  lines: [printable(outletName)],
});

export function customerParty({ t }: Words, heading: string, customer: CustomerRow): Party {
  const part = (text: string) => isolated(printable(text));
  return {
    heading,
    name: printable(fullNameOf(customer)),
    lines: [
      printable(customer.street),
      t('documents.buildingAndFloor', {
        building: part(customer.building),
        floor: part(customer.floor),
      }),
      printable(`${customer.city} - ${customer.country}`),
      customer.phone,
      customer.email,
    ],
  };
}

export function linesTable({ t, figure }: Words, { items }: Order): PdfTable {
  return {
    columns: [
      { header: t('documents.item') },
      { header: t('documents.quantity'), isNumeric: true },
      { header: t('documents.price'), isNumeric: true },
      { header: t('payer.details.amount'), isNumeric: true },
    ],
    rows: items.map(({ name, quantity, price, amount }) => [
      printable(name),
      quantity.toLocaleString('en'),
      figure(price),
      figure(amount),
    ]),
  };
}

/** A row among the sums, unless it is zero. */
export const sumRow = ({ money }: Words, label: string, amount: string): Sums =>
  /[1-9]/.test(amount) ? [{ label, value: money(amount) }] : [];

export const totalRow = ({ money }: Words, label: string, amount: string): Sums => [
  { label, value: money(amount), isStrong: true },
];

/** From the subtotal to the tax. */
export function orderSums(words: Words, order: Order): Sums {
  function labelOf(rate: 'discount' | 'tax') {
    const label = words.t(`payer.details.${rate}`);
    const isPercentage = order[`${rate}Type`] === 'percentage';
    const percent = order[`${rate}Value`].replace(/(\.\d*?)0+$/, '$1').replace(/\.$/, '');
    return isPercentage ? `${label} ${leftToRight(`(${percent}%)`)}` : label;
  }

  return [
    ...sumRow(words, words.t('payer.details.subtotal'), order.subtotal),
    ...sumRow(words, labelOf('discount'), `-${order.discount}`),
    ...sumRow(words, labelOf('tax'), order.tax),
  ];
}
