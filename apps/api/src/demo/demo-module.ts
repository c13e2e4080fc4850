import { demoEndpoints } from '@tajir/contracts';
import { addDays, dayInZone } from '@tajir/domain';
import { listInbox } from '../modules/notifications';
import { sandboxMovedMoney, sandboxRoutes } from '../modules/payments';
import { route } from '../platform/http/route';
import type { Job } from '../platform/jobs/job';
import type { Module } from '../platform/module';
import { BOOKS, SAMPLE_TRADE } from './demo-businesses';
import { fileInBankLayout } from './feeds/bank-layout';
import { historyUpTo } from './feeds/demo-history';
import { topUpPayouts, topUpTrade } from './feeds/top-up-feeds';
import { daysOf, feedFile, inventTransactions } from './invented-feed';
import { queueSettlement, settleSandboxJob } from './settle-sandbox';

const SAMPLE_DAYS = 14;

const topUpJob: Job<object> = {
  name: 'top-up-demo',
  cron: '5 */6 * * *',
  retryLimit: 2,
  retryDelaySeconds: 60,
  timeoutSeconds: 900,
  async run(services) {
    await topUpTrade(services);
    await topUpPayouts(services);
  },
};

const sampleFeedRoute = route(demoEndpoints.getSampleFeed, ({ services, caller, query }) => {
  const today = dayInZone(services.now(), caller.institution.timeZone);
  const days = { from: addDays(today, -SAMPLE_DAYS), to: addDays(today, -1) };
  const history = { ...historyUpTo(today), openedOn: days.from };
  // Without the demo's own references, since the top-up goes by those.
  const rows = daysOf(days)
    .flatMap((day) => inventTransactions(BOOKS, SAMPLE_TRADE, day, history))
    .map(({ reference, ...row }) => row);
  const isUnmapped = query.layout === 'unmapped';
  return {
    fileName: isUnmapped ? 'sample-bank-report.csv' : 'sample-settlement.csv',
    contentType: 'text/csv; charset=utf-8',
    content: isUnmapped ? fileInBankLayout(rows) : feedFile(rows),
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
