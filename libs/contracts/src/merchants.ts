import * as v from 'valibot';
import { defineEndpoint } from './endpoint';
import { Code, Env } from './fields';
import { pageFields, pageOf, Search, sortBy } from './lists';

export const BUSINESS_TYPES = ['corporate', 'proprietorship', 'individual', 'ngo'] as const;
export type BusinessType = (typeof BUSINESS_TYPES)[number];

export const MerchantSummary = v.object({
  id: v.string(),
  merchantId: v.string(),
  businessName: v.string(),
  /** False for a merchant that only a feed has named so far. */
  validated: v.boolean(),
  blocked: v.boolean(),
});
export type MerchantSummary = v.InferOutput<typeof MerchantSummary>;

export const Outlet = v.object({
  id: v.string(),
  merchantId: v.string(),
  outletId: v.string(),
  outletName: v.string(),
});
export type Outlet = v.InferOutput<typeof Outlet>;

const directoryFields = { env: Env, search: Search, ...pageFields };

const directoryCall = {
  method: 'POST',
  base: 'general',
  permission: 'merchants:read',
  isDashboardCall: true,
} as const;

export const merchantEndpoints = {
  listMerchants: defineEndpoint({
    ...directoryCall,
    summary: 'List the merchants that the caller may see',
    path: '/merchant/all/merchants',
    body: v.object({
      ...directoryFields,
      sort: sortBy(['merchantId', 'businessName'], 'merchantId'),
    }),
    response: pageOf(MerchantSummary),
  }),

  listOutlets: defineEndpoint({
    ...directoryCall,
    summary: "List those of a merchant's outlets that the caller may see",
    path: '/merchant/all/merchants/outlets',
    body: v.object({
      ...directoryFields,
      merchantId: Code,
      sort: sortBy(['outletId', 'outletName'], 'outletId'),
    }),
    response: pageOf(Outlet),
  }),
};
