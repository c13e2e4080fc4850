import * as v from 'valibot';
import { defineEndpoint } from './endpoint';
import { Amount, IdParams } from './fields';

export const SANDBOX_OUTCOMES = ['approve', 'decline', 'timeOut'] as const;
export type SandboxOutcome = (typeof SANDBOX_OUTCOMES)[number];

export const SandboxCheckout = v.object({
  merchantName: v.string(),
  description: v.string(),
  amount: Amount,
  currency: v.string(),
  isFinished: v.boolean(),
  returnUrl: v.string(),
});
export type SandboxCheckout = v.InferOutput<typeof SandboxCheckout>;

const sandboxCall = {
  base: 'invoicing',
  path: '/sandbox/checkouts/{id}',
  permission: 'public',
  isDemoOnly: true,
  params: IdParams,
} as const;

/** What the test page of the demo's gateway calls. */
export const sandboxEndpoints = {
  getSandboxCheckout: defineEndpoint({
    ...sandboxCall,
    summary: 'Say what the sandbox gateway has been asked to charge',
    method: 'GET',
    response: SandboxCheckout,
  }),

  decideSandboxCheckout: defineEndpoint({
    ...sandboxCall,
    summary: 'Approve, decline or time out a sandbox checkout. The first outcome stands',
    method: 'POST',
    body: v.object({ outcome: v.picklist(SANDBOX_OUTCOMES) }),
    response: v.object({ returnUrl: v.string() }),
  }),
};
