import * as v from 'valibot';
import { defineEndpoint } from './endpoint';
import { Instant } from './fields';
import { pageFields, pageOf, Search } from './lists';

export const CHANNELS = ['email', 'sms'] as const;
export type Channel = (typeof CHANNELS)[number];

export const InboxMessage = v.object({
  id: v.string(),
  channel: v.picklist(CHANNELS),
  to: v.string(),
  /** Null for a text message. */
  subject: v.nullable(v.string()),
  text: v.string(),
  /** The addresses in the text that lead to one of the two apps. */
  links: v.array(v.string()),
  createdAt: Instant,
});
export type InboxMessage = v.InferOutput<typeof InboxMessage>;

export const demoEndpoints = {
  listInbox: defineEndpoint({
    summary: 'List the emails and text messages of the demo, newest first',
    method: 'GET',
    base: 'general',
    path: '/demo/inbox',
    permission: 'public',
    rateLimit: 'none',
    isDemoOnly: true,
    query: v.object({ ...pageFields, search: Search }),
    response: pageOf(InboxMessage),
  }),

  getSampleFeed: defineEndpoint({
    summary: 'Download an invented settlement file for merchant 100000003',
    method: 'GET',
    base: 'general',
    path: '/demo/sample-feed',
    query: v.object({ layout: v.optional(v.picklist(['native', 'unmapped'])) }),
    permission: 'imports:manage',
    isDemoOnly: true,
    response: 'file',
  }),
};
