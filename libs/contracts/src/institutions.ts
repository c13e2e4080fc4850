import * as v from 'valibot';
import { defineEndpoint } from './endpoint';
import { pageFields, pageOf } from './lists';

export const Institution = v.object({
  id: v.string(),
  code: v.string(),
  env: v.string(),
  name: v.string(),
  timeZone: v.string(),
  /** 0 for Sunday to 6 for Saturday. */
  weekend: v.array(v.number()),
  defaultCurrency: v.string(),
  phonePrefix: v.string(),
  supportPhone: v.nullable(v.string()),
  logoUrl: v.nullable(v.string()),
  /** `#rrggbb`. */
  colour: v.nullable(v.string()),
});
export type Institution = v.InferOutput<typeof Institution>;

export const institutionEndpoints = {
  listInstitutions: defineEndpoint({
    summary: 'List the financial institutions',
    method: 'GET',
    base: 'general',
    path: '/fi',
    permission: 'public',
    query: v.object(pageFields),
    response: pageOf(Institution),
  }),
};
