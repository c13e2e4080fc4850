import * as v from 'valibot';
import { defineEndpoint } from './endpoint';

const systemCall = { method: 'GET', base: 'general', permission: 'public' } as const;
const Ok = v.object({ status: v.literal('ok') });

export const systemEndpoints = {
  getHealth: defineEndpoint({
    ...systemCall,
    summary: 'Answer while the process is alive',
    path: '/health',
    rateLimit: 'none',
    response: Ok,
  }),

  getReadiness: defineEndpoint({
    ...systemCall,
    summary: 'Answer while the database does too, until the server begins to stop; otherwise 503',
    path: '/ready',
    rateLimit: 'none',
    response: Ok,
  }),

  getOpenApi: defineEndpoint({
    ...systemCall,
    summary: 'Describe this API',
    path: '/openapi.json',
    response: v.record(v.string(), v.unknown()),
  }),
};
