import type { NewLink, NewOrder } from '@tajir/contracts';
import { BASRA, ERBIL, KARRADA, MANSOUR, ONLINE } from './demo-catalogue';

/** What befalls an order or a link. One that is left alone stays pending until it expires. */
export type Turn =
  | 'paid'
  | 'declined'
  | 'cash'
  | 'canceled'
  | 'deactivated'
  /** The merchant cancels while the payer is on the gateway's page. */
  | 'paidTooLate'
  | 'refundedInPart'
  | 'refunded';

export interface DemoOrder {
  daysAgo: number;
  /** The customer's mailbox, which also tells the outlet. */
  customer: string;
  /** Quantities by SKU. Without them, a few of the outlet's plentiful products. */
  basket?: Record<string, number>;
  terms?: Partial<NewOrder>;
  /** Its turns then befall one link for it and the customer's order before it. */
  isMerged?: true;
  turns: Turn[];
}

const percentOff = (discountValue: string) => ({ discountValue });
const dinarsOff = (discountValue: string) => ({ discountType: 'amount', discountValue }) as const;

export const DEMO_ORDERS: DemoOrder[] = [
  { daysAgo: 59, customer: 'ahmed.ali', turns: ['paid'] },
  { daysAgo: 57, customer: 'hussein.k', turns: ['cash'] },
  { daysAgo: 55, customer: 'layla.hassan', terms: percentOff('10'), turns: ['paid'] },
  { daysAgo: 53, customer: 'aras.m', turns: [] },
  { daysAgo: 51, customer: 'dina.khalidi', turns: ['paid', 'refunded'] },
  { daysAgo: 49, customer: 'zahraa.m', turns: ['declined', 'paid'] },
  { daysAgo: 47, customer: 'ali.maliki', turns: ['paid'] },
  { daysAgo: 45, customer: 'murtadha.r', turns: ['canceled'] },
  { daysAgo: 43, customer: 'maryam.y', terms: dinarsOff('2500'), turns: ['paid'] },
  { daysAgo: 41, customer: 'y.matti', basket: { 'US-HMP-1': 12 }, turns: ['paid'] },
  { daysAgo: 39, customer: 'israa.d', turns: ['declined'] },
  { daysAgo: 37, customer: 'zhyan.k', turns: ['paid'] },
  { daysAgo: 35, customer: 'omar.hadithi', turns: [] },
  { daysAgo: 33, customer: 'ahmed.ali', turns: ['cash', 'refundedInPart'] },
  { daysAgo: 31, customer: 'samer.naji', terms: { taxValue: '5' }, turns: ['paid'] },
  { daysAgo: 28, customer: 'layla.hassan', basket: { 'SAF-005': 4 }, turns: ['paid'] },
  { daysAgo: 26, customer: 'fatima.e', turns: ['cash'] },
  { daysAgo: 24, customer: 'murtadha.r', turns: ['paid', 'refunded'] },
  { daysAgo: 22, customer: 'rebin.salih', terms: percentOff('5'), turns: ['paid'] },
  { daysAgo: 20, customer: 'zahraa.m', turns: [] },
  { daysAgo: 18, customer: 'zahraa.m', isMerged: true, turns: ['paid', 'refundedInPart'] },
  { daysAgo: 17, customer: 'hussein.k', turns: ['canceled'] },
  { daysAgo: 15, customer: 'dina.khalidi', turns: ['paid', 'refundedInPart'] },
  { daysAgo: 14, customer: 'israa.d', terms: { note: 'التوصيل بعد العصر' }, turns: ['paid'] },
  { daysAgo: 12, customer: 'maryam.y', turns: [] },
  { daysAgo: 11, customer: 'y.matti', basket: { 'US-SAM-1': 2, 'US-HMP-1': 3 }, turns: [] },
  { daysAgo: 10, customer: 'aras.m', turns: ['paid'] },
  { daysAgo: 9, customer: 'ali.maliki', terms: dinarsOff('3000'), turns: [] },
  { daysAgo: 8, customer: 'murtadha.r', turns: ['cash'] },
  { daysAgo: 7, customer: 'omar.hadithi', turns: ['paid'] },
  { daysAgo: 6, customer: 'ahmed.ali', turns: [] },
  { daysAgo: 6, customer: 'samer.naji', turns: ['declined'] },
  {
    daysAgo: 5,
    customer: 'layla.hassan',
    basket: { 'OIL-001': 4 },
    terms: { discountValue: '20', taxValue: '10', note: 'Please ring the side door.' },
    turns: ['paid', 'refundedInPart'],
  },
  { daysAgo: 4, customer: 'zhyan.k', turns: [] },
  { daysAgo: 3, customer: 'israa.d', basket: { 'SWT-001': 12, 'DAT-001': 6 }, turns: ['paid'] },
  { daysAgo: 3, customer: 'hussein.k', turns: ['cash'] },
  { daysAgo: 2, customer: 'ahmed.ali', terms: { note: 'طلبية المطعم الأسبوعية' }, turns: [] },
  { daysAgo: 2, customer: 'dina.khalidi', turns: ['paid'] },
  { daysAgo: 1, customer: 'layla.hassan', basket: { 'SAF-005': 8, 'COF-250': 2 }, turns: [] },
  { daysAgo: 1, customer: 'zahraa.m', turns: ['paid'] },
];

export interface DemoLink {
  daysAgo: number;
  /** The mailbox of the customer who is asked to pay. */
  payer?: string;
  link: Omit<NewLink, 'type'>;
  /** For a recurring link, these befall each instalment of more than a week ago. */
  turns: Turn[];
}

const asking = (
  outletId: string,
  amount: string,
  description: string,
  more?: Partial<NewLink>,
) => ({
  outletId,
  amount,
  description,
  ...more,
});

export const DEMO_LINKS: DemoLink[] = [
  {
    daysAgo: 56,
    payer: 'hussein.k',
    link: asking(KARRADA, '150000', 'أقساط تجهيز المقهى', { frequency: 14, count: 3 }),
    turns: ['paid'],
  },
  {
    daysAgo: 44,
    payer: 'ali.maliki',
    link: asking(BASRA, '85000', 'أجور نقل إلى الزبير'),
    turns: [],
  },
  {
    daysAgo: 36,
    payer: 'y.matti',
    link: asking(MANSOUR, '250', 'Deposit for office catering', { currency: 'USD' }),
    turns: ['paid', 'refunded'],
  },
  {
    daysAgo: 27,
    payer: 'aras.m',
    link: asking(ERBIL, '320000', 'پێشەکیی داواکاریی ئاهەنگ'),
    turns: ['paid', 'refundedInPart'],
  },
  { daysAgo: 21, link: asking(MANSOUR, '45000', 'طلبية هاتفية'), turns: ['canceled'] },
  {
    daysAgo: 17,
    payer: 'murtadha.r',
    link: asking(MANSOUR, '75000', 'سلة الخضار الأسبوعية', { frequency: 7, count: 12 }),
    turns: ['paid'],
  },
  {
    daysAgo: 13,
    payer: 'samer.naji',
    link: asking(ONLINE, '18.75', 'Express delivery', { currency: 'USD' }),
    turns: ['declined', 'paid'],
  },
  {
    daysAgo: 4,
    payer: 'israa.d',
    link: asking(MANSOUR, '60000', 'عربون صينية حلويات'),
    turns: ['paidTooLate'],
  },
  {
    daysAgo: 3,
    payer: 'maryam.y',
    link: asking(KARRADA, '125000', 'حساب الشهر الماضي'),
    turns: ['deactivated'],
  },
  {
    daysAgo: 2,
    payer: 'layla.hassan',
    link: asking(MANSOUR, '2500000', 'Wedding buffet, first half', { remindAfterDays: 3 }),
    turns: [],
  },
  { daysAgo: 1, link: asking(MANSOUR, '27500', 'طلبية واتساب'), turns: [] },
];
