import { demoEndpoints } from '@tajir/contracts';
import { addDays, dayInZone } from '@tajir/domain';
import { listInbox } from '../modules/notifications';
import { sandboxMovedMoney, sandboxRoutes } from '../modules/payments';
import { route } from '../platform/http/route';
import type { Job } from '../platform/jobs/job';
import type { Module } from '../platform/module';
import { BOOKS, SAMPLE_TRADE } from './demo-businesses';
import { feedFile, inventRows } from './invented-feed';
import { queueSettlement, settleSandboxJob } from './settle-sandbox';
import { topUpTransactions } from './top-up-transactions';

const SAMPLE_DAYS = 14;

const topUpJob: Job<object> = {
  name: 'top-up-demo',
  cron: '5 */6 * * *',
  retryLimit: 2,
  retryDelaySeconds: 60,
  timeoutSeconds: 900,
  run: topUpTransactions,
};

const sampleFeedRoute = route(demoEndpoints.getSampleFeed, ({ services, caller }) => {
  const today = dayInZone(services.now(), caller.institution.timeZone);
  const days = { from: addDays(today, -SAMPLE_DAYS), to: addDays(today, -1) };
  // Without the demo's own references, since the top-up goes by those.
  const rows = inventRows(BOOKS, SAMPLE_TRADE, days, days.from).map(({ reference, ...row }) => row);
  return {
    fileName: 'sample-settlement.csv',
    contentType: 'text/csv; charset=utf-8',
    content: feedFile(rows),
  };
});

const inboxRoute = route(demoEndpoints.listInbox, ({ services, query }) =>
  listInbox(services, query),
);

export const demoModule: Module = {
  routes: [sampleFeedRoute, inboxRoute, ...sandboxRoutes],
  jobs: [topUpJob, settleSandboxJob],
  listen: () => sandboxMovedMoney.on(queueSettlement),
};
