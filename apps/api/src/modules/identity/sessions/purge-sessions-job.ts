import type { Job } from '../../../platform/jobs/job';

/** Deletes expired sessions with their refresh tokens. The audit log keeps their history. */
export const purgeSessionsJob: Job<object> = {
  name: 'purge-sessions',
  cron: '15 1 * * *',
  retryLimit: 2,
  retryDelaySeconds: 60,
  timeoutSeconds: 600,
  async run(services) {
    await services.db.deleteFrom('sessions').where('expires_at', '<', services.now()).execute();
  },
};
