import { defineEndpoint } from './endpoint';

export const demoEndpoints = {
  getSampleFeed: defineEndpoint({
    summary: 'Download an invented settlement file for merchant 100000003',
    method: 'GET',
    base: 'general',
    path: '/demo/sample-feed',
    permission: 'imports:manage',
    isDemoOnly: true,
    response: 'file',
  }),
};
