import { RATE_TYPES } from '@tajir/domain';
import * as v from 'valibot';
import { defineEndpoint } from './endpoint';
import { Code, Currency, Instant, requiredText, text } from './fields';
import { Surcharge } from './gateways';
import { TypedAmount } from './invoicing';
import { fault } from './validation';

/** The gateways that a merchant can have an account at. The demo's sandbox needs none. */
export const REAL_GATEWAYS = ['ixopay', 'mpgs'] as const;
export type RealGateway = (typeof REAL_GATEWAYS)[number];

const switches = {
  isInvoicingEnabled: v.boolean(),
  isRefundEnabled: v.boolean(),
  isMergedPaymentEnabled: v.boolean(),
};

export const InvoicingSetup = v.object({
  merchantId: v.string(),
  businessName: v.string(),
  validated: v.boolean(),
  blocked: v.boolean(),
  ...switches,
  eligibleCurrencies: v.array(v.string()),
  outlets: v.array(v.object({ outletId: v.string(), outletName: v.string() })),
  enabledOutletsInvoicing: v.array(v.string()),
  surcharges: v.array(Surcharge),
  gatewayAccount: v.nullable(
    v.object({
      gateway: v.picklist(REAL_GATEWAYS),
      address: v.string(),
      /** Null if the credentials were encrypted under another `APP_SECRET`. */
      username: v.nullable(v.string()),
      hasCallbackSecret: v.boolean(),
      createdAt: Instant,
    }),
  ),
  /** The operator's allow-list. */
  allowedAddresses: v.array(v.string()),
  /** Without an account, payments go to the demo's sandbox. */
  hasSandbox: v.boolean(),
});
export type InvoicingSetup = v.InferOutput<typeof InvoicingSetup>;

/** What is left out stays as it is. A list replaces the whole list. */
export const SetupChanges = v.partial(
  v.object({
    ...switches,
    eligibleCurrencies: v.pipe(
      v.array(Currency),
      v.nonEmpty(fault('currencyRequired')),
      v.maxLength(20),
    ),
    enabledOutletsInvoicing: v.array(Code),
    surcharges: v.pipe(
      v.array(v.object({ currency: Currency, type: v.picklist(RATE_TYPES), value: TypedAmount })),
      v.maxLength(20),
    ),
  }),
);
export type SetupChanges = v.InferOutput<typeof SetupChanges>;

/** Left out or blank, the stored one stays, but only for the same gateway and address. */
const secret = (maxLength: number) =>
  v.pipe(text(maxLength), v.regex(/^[ -~]*$/, fault('notACredential')));

const accountFields = {
  address: v.pipe(
    requiredText(255),
    v.transform((address) => address.replace(/\/$/, '')),
  ),
  password: v.optional(secret(255)),
  /** What callbacks must prove. Null removes it. */
  callbackSecret: v.nullish(secret(255)),
};

export const GatewaySettings = v.variant('gateway', [
  v.object({
    gateway: v.literal('ixopay'),
    ...accountFields,
    // A colon would end the name in HTTP Basic.
    username: v.pipe(requiredText(100), v.regex(/^[ -9;-~]*$/, fault('notACredential'))),
    apiKey: v.optional(secret(50)),
  }),
  v.object({
    gateway: v.literal('mpgs'),
    ...accountFields,
    /** The merchant's ID at the gateway. */
    username: v.pipe(requiredText(40), v.regex(/^[\w-]*$/, fault('notACredential'))),
  }),
]);
export type GatewaySettings = v.InferOutput<typeof GatewaySettings>;

export const GATEWAY_FAULTS = [
  'credentialsRefused',
  'unreachable',
  'timedOut',
  'unexpectedAnswer',
] as const;
export type GatewayFault = (typeof GATEWAY_FAULTS)[number];

export const ConnectionTest = v.object({
  outcome: v.picklist(['connected', ...GATEWAY_FAULTS]),
  /** In English, for the gateway's support. */
  detail: v.nullable(v.string()),
});
export type ConnectionTest = v.InferOutput<typeof ConnectionTest>;

const setupCall = {
  base: 'invoicing',
  permission: 'invoicing:setup',
  params: v.object({ merchantId: Code }),
  response: InvoicingSetup,
} as const;

export const setupEndpoints = {
  getInvoicingSetup: defineEndpoint({
    ...setupCall,
    summary: "Get a merchant's invoicing setup, without its gateway's secrets",
    method: 'GET',
    path: '/setup/{merchantId}',
  }),

  updateInvoicingSetup: defineEndpoint({
    ...setupCall,
    summary: "Change a merchant's invoicing services, currencies, outlets or surcharges",
    method: 'PATCH',
    path: '/setup/{merchantId}',
    body: SetupChanges,
  }),

  saveGatewayAccount: defineEndpoint({
    ...setupCall,
    summary: "Set the gateway account that a merchant's new payments go to",
    method: 'PUT',
    path: '/setup/{merchantId}/gateway',
    body: GatewaySettings,
  }),

  retireGatewayAccount: defineEndpoint({
    ...setupCall,
    summary: 'Send no new payments to the gateway account. Its earlier ones can still be refunded',
    method: 'DELETE',
    path: '/setup/{merchantId}/gateway',
  }),

  testGatewayAccount: defineEndpoint({
    ...setupCall,
    summary: 'Try gateway settings with a status call. It saves nothing and moves no money',
    method: 'POST',
    path: '/setup/{merchantId}/gateway/test',
    body: GatewaySettings,
    response: ConnectionTest,
  }),
};
