import { LANGUAGES } from '@tajir/domain';
import * as v from 'valibot';
import { defineEndpoint } from './endpoint';
import { Amount, CalendarDay, IdParams, Instant } from './fields';
import { readingCall } from './invoicing';
import { RATE_LIMITS } from './limits';
import { Order, OrderLine } from './orders';
import { PAYMENT_FAILURES } from './payments';

/** `unavailable` may pass: the link is deactivated, or its merchant cannot take payments now. */
export const PAYER_STATES = ['payable', 'paid', 'expired', 'canceled', 'unavailable'] as const;
export type PayerState = (typeof PAYER_STATES)[number];

const Known = v.nullable(v.string());

/** All that the holder of a link's address may learn. */
export const PayerPage = v.object({
  state: v.picklist(PAYER_STATES),
  language: v.picklist(LANGUAGES),
  merchantName: v.string(),
  outletName: v.string(),
  institution: v.object({
    name: v.string(),
    logoUrl: Known,
    colour: Known,
    supportPhone: Known,
    timeZone: v.string(),
  }),
  description: Known,
  payerName: Known,
  instalment: v.nullable(v.object({ number: v.number(), count: v.number() })),
  currency: v.string(),
  amount: Amount,
  surcharge: Amount,
  total: Amount,
  expiresOn: CalendarDay,
  orders: v.array(
    v.object({
      ...v.pick(Order, ['id', 'label', 'subtotal', 'discount', 'tax', 'total', 'note']).entries,
      items: v.array(v.pick(OrderLine, ['name', 'quantity', 'price', 'amount'])),
    }),
  ),
  /** How the latest try stands. `flagged`: it took money, though the link could not be paid. */
  lastAttempt: v.nullable(
    v.object({
      outcome: v.picklist(['open', 'failed', 'paid', 'flagged']),
      failure: v.nullable(v.picklist(PAYMENT_FAILURES)),
    }),
  ),
  payment: v.nullable(
    v.object({
      reference: v.string(),
      paidAt: Instant,
      cardNumber: Known,
      cardType: Known,
      refunded: Amount,
    }),
  ),
});
export type PayerPage = v.InferOutput<typeof PayerPage>;

const LanguageQuery = v.object({ language: v.optional(v.picklist(LANGUAGES)) });
const TokenParams = v.object({ token: v.string() });
const payerCall = { base: 'invoicing', permission: 'public', params: TokenParams } as const;
const payerDownload = {
  ...payerCall,
  method: 'GET',
  rateLimit: RATE_LIMITS.guessing,
  /** Without it, the link's. */
  query: LanguageQuery,
  response: 'file',
} as const;

export const payerEndpoints = {
  getPayerPage: defineEndpoint({
    ...payerCall,
    summary: 'Say who asks for how much and why, and how the link stands',
    method: 'GET',
    path: '/pay/{token}',
    response: PayerPage,
  }),

  startPayment: defineEndpoint({
    ...payerCall,
    summary: "Get the address of the gateway's page. Several tabs share one",
    method: 'POST',
    path: '/pay/{token}/attempts',
    rateLimit: RATE_LIMITS.signingIn,
    query: LanguageQuery,
    response: v.object({ redirectUrl: v.string() }),
  }),

  checkPayment: defineEndpoint({
    ...payerCall,
    summary: "Ask the gateway how the link's open attempts stand",
    method: 'POST',
    path: '/pay/{token}/check',
    rateLimit: RATE_LIMITS.signingIn,
    response: 'empty',
  }),

  returnFromGateway: defineEndpoint({
    ...payerCall,
    summary: "Where the gateway sends the payer: checks the attempt, and leads to the link's page",
    method: 'GET',
    path: '/attempts/{id}/return',
    params: IdParams,
    status: 303,
    response: 'redirect',
  }),

  receiveCallback: defineEndpoint({
    ...payerCall,
    summary: "A gateway's word on an attempt or a refund. It only prompts a status call",
    method: 'POST',
    path: '/callbacks/{id}',
    params: IdParams,
    isCallback: true,
    response: 'text',
  }),

  downloadPayerReceipt: defineEndpoint({
    ...payerDownload,
    summary: 'Download the receipt of a paid link',
    path: '/pay/{token}/receipt',
  }),

  downloadPayerInvoice: defineEndpoint({
    ...payerDownload,
    summary: "Download the invoice of one of a link's orders",
    path: '/pay/{token}/invoices/{id}',
    params: v.object({ ...TokenParams.entries, ...IdParams.entries }),
  }),
};

const documentCall = {
  ...readingCall,
  params: IdParams,
  /** Without it, the customer's. */
  query: LanguageQuery,
  response: 'file',
} as const;

/** The merchant's own copies of what the payer gets. */
export const documentEndpoints = {
  downloadInvoice: defineEndpoint({
    ...documentCall,
    summary: "Download an order's invoice as a PDF",
    path: '/invoice/{id}/pdf',
  }),

  downloadReceipt: defineEndpoint({
    ...documentCall,
    summary: "Download a payment's receipt as a PDF",
    path: '/payments/{id}/receipt',
  }),
};
